// report: llvm-project#134267
// pipeline: --pass-pipeline="builtin.module(func.func(tosa-to-linalg-named))"
// kind: wrong-value
// wrong-on: 20
// right-on:
// witness: %x = [60000.0, 60000.0, -60000.0], %w = [1.0, 1.0, 1.0], %b = [0.0]; right [60000.0]; wrong [inf]
// why: The convolution accumulates in the f16 result type although acc_type is f32.
// same-cause: silent and before("conv[23]d.*acc_type = f32.*f16>")
func.func @f(%x: tensor<1x1x1x3xf16>, %w: tensor<1x1x1x3xf16>, %b: tensor<1xf16>) -> tensor<1x1x1x1xf16> {
  %r = tosa.conv2d %x, %w, %b {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x3xf16>, tensor<1x1x1x3xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf16>
  return %r : tensor<1x1x1x1xf16>
}
