// report: llvm-project#225244
// pipeline: --lower-vector-mask
// kind: wrong-value
// wrong-on: 19 20 21 22
// right-on:
// witness: %t = [0, 0, 0], %v = [1, 2, 3], %own = [true, false, false], %outer = [true, true, false]; right [1, 0, 0]; wrong [1, 2, 0]
// why: The enclosing mask replaces the mask operand of the write instead of being combined with it.
// same-cause: silent and before("vector.mask [^\\n]*vector.transfer_\\w+ [^\\n]*\\](, %\\w+)?, %\\w+ [{:]")
func.func @f(%t: tensor<3xi32>, %v: vector<3xi32>, %own: vector<3xi1>, %outer: vector<3xi1>) -> tensor<3xi32> {
  %z = arith.constant 0 : index
  %r = vector.mask %outer { vector.transfer_write %v, %t[%z], %own {in_bounds = [true]} : vector<3xi32>, tensor<3xi32> } : vector<3xi1> -> tensor<3xi32>
  return %r : tensor<3xi32>
}
