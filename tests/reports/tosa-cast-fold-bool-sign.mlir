// report: llvm-project#147078
// pipeline: --canonicalize
// kind: wrong-value
// wrong-on: 19 20 21
// right-on: 22
// witness: no arguments; right [1, 1]; wrong [-1, -1]
// why: The cast folder sign-extends a boolean, so true becomes -1.
// same-cause: silent and blames("tosa.cast") and before("i1>\\) ->")
func.func @f() -> tensor<2xi32> {
  %t = arith.constant dense<true> : tensor<2xi1>
  %r = tosa.cast %t : (tensor<2xi1>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
