// report: llvm-project#158389
// pipeline: --pass-pipeline="builtin.module(func.func(tosa-to-linalg))"
// kind: wrong-value
// wrong-on: 19 20 21
// right-on: 22
// witness: %x = [256.0, 1.0, 1.0]; right [258.0]; wrong [256.0]
// why: A bf16 sum is accumulated in bf16, where the specification asks for f32.
// same-cause: silent and before("tosa.reduce_sum.*bf16")
func.func @f(%x: tensor<3xbf16>) -> tensor<1xbf16> {
  %r = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<3xbf16>) -> tensor<1xbf16>
  return %r : tensor<1xbf16>
}
