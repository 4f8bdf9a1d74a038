// report: llvm-project#112455
// pipeline: --pass-pipeline="builtin.module(func.func(tosa-to-linalg))"
// kind: wrong-value
// wrong-on: 19
// right-on: 20 21 22
// witness: %x = [1.0, -2.0]; right [1, -2]; wrong [9223372036854775807, 9223372036854775807]
// why: The upper limit of the cast overflows to -2^63, so nearly every input saturates to the maximum.
// same-cause: silent and before("tosa.cast.*f(32|16)>\\) -> tensor<[^>]*i64>")
func.func @f(%x: tensor<2xf32>) -> tensor<2xi64> {
  %r = tosa.cast %x : (tensor<2xf32>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}
