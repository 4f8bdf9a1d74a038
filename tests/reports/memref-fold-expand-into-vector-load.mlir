// report: llvm-project#177016
// pipeline: --fold-memref-alias-ops
// kind: wrong-value
// wrong-on: 19 20 21 22
// right-on:
// witness: %m = [[1, 2, 3, 4], [5, 6, 7, 8]]; right [[1, 2], [3, 4]]; wrong [[1, 2], [5, 6]]
// why: An expand_shape is folded into a two-dimensional load, which changes the distance between the rows that it reads.
// same-cause: silent and before("expand_shape") and before("vector.load.*vector<\\d+x\\d+x")
func.func @f(%m: memref<2x4xi32>) -> vector<2x2xi32> {
  %z = arith.constant 0 : index
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xi32> into memref<2x2x2xi32>
  %r = vector.load %e[%z, %z, %z] : memref<2x2x2xi32>, vector<2x2xi32>
  return %r : vector<2x2xi32>
}
