// report: llvm-project#156434
// pipeline: --canonicalize
// kind: wrong-value
// wrong-on: 19 20 21
// right-on: 22
// witness: %x = [200.0, -200.0]; right [inf, -inf]; wrong [200.0, -200.0]
// why: log(exp(x)) is folded to x although the exponential can overflow or underflow.
// same-cause: silent and blames("tosa.log") and before("tosa.exp")
func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
  %e = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
  %r = tosa.log %e : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
