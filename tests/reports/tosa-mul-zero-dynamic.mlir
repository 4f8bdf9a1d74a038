// report: llvm-project#153420
// pipeline: --canonicalize
// kind: invalid-ir
// wrong-on: 20 21
// right-on: 22
// witness: none; mlir-opt exits 0 but its output does not parse again
// why: A product with zero is folded to a dense constant of dynamic shape.
// same-cause: broken and before("tosa.mul.*-> tensor<[^>]*\\?")
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %z = arith.constant dense<0> : tensor<1xi32>
  %s = arith.constant dense<0> : tensor<1xi8>
  %r = tosa.mul %x, %z, %s : (tensor<?xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
