// report: llvm-project#165481
// pipeline: --canonicalize
// kind: invalid-ir
// wrong-on: 19 20 21
// right-on: 22
// witness: none; the output returns tensor<1xi32> from a function of tensor<3xi32>
// why: A select with equal branches is replaced by that operand although the condition broadcasts it.
// same-cause: broken and before("tosa.select")
func.func @f(%c: tensor<3xi1>, %x: tensor<1xi32>) -> tensor<3xi32> {
  %r = tosa.select %c, %x, %x : (tensor<3xi1>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}
