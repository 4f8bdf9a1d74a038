// report: llvm-project#135371
// pipeline: --canonicalize
// kind: invalid-ir
// wrong-on: 20
// right-on: 19 21 22
// witness: any arguments; the output fails the verifier
// why: A gather of consecutive elements becomes a masked load even when its base is a tensor.
// same-cause: broken and before("vector.gather[^\\n]*tensor<")
func.func @f(%t: tensor<4xi32>, %m: vector<2xi1>, %p: vector<2xi32>) -> vector<2xi32> {
  %z = arith.constant 1 : index
  %i = arith.constant dense<[0, 1]> : vector<2xi32>
  %r = vector.gather %t[%z][%i], %m, %p : tensor<4xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return %r : vector<2xi32>
}
