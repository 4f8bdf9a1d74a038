// report: llvm-project#129642
// pipeline: --expand-strided-metadata
// kind: crash
// wrong-on: 19 20 21 22
// right-on:
// witness: any arguments; the pass ends in a segmentation fault
// why: The pass assumes at most one dynamic size in each group of an expand_shape.
// same-cause: broken and before("expand_shape")
func.func @f(%m: memref<?xi32>, %a: index, %b: index) -> (index, index) {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %e = memref.expand_shape %m [[0, 1]] output_shape [%a, %b] : memref<?xi32> into memref<?x?xi32>
  %x = memref.load %e[%one, %z] : memref<?x?xi32>
  %y = arith.index_cast %x : i32 to index
  %d = memref.dim %e, %one : memref<?x?xi32>
  return %y, %d : index, index
}
