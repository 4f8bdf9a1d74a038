// report: llvm-project#125668
// pipeline: --pass-pipeline="builtin.module(func.func(tosa-to-linalg))"
// kind: wrong-value
// wrong-on: 20
// right-on: 21
// witness: %x = [NaN, 1.0], %y = [2.0, 3.0]; right [2.0, 3.0]; wrong [NaN, 3.0]
// why: The lowering does not read nan_mode, so a NaN that should be ignored is propagated.
// same-cause: silent and before("tosa.m(ax|in)imum.*IGNORE")
func.func @f(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %r = tosa.maximum %x, %y {nan_mode = "IGNORE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
