// report: llvm-project#113687
// pipeline: --affine-scalrep
// kind: wrong-value
// wrong-on: 19 20 21 22
// right-on:
// witness: %m = [0, 0, 0, 0], %a = [1, 2, 3, 4], %b = [5, 6]; right 4; wrong 0
// why: A vector store is removed as dead because a shorter one starts at the same index.
// same-cause: silent and before("affine.vector_store.*affine.(vector_)?store")
func.func @f(%m: memref<4xi32>, %a: vector<4xi32>, %b: vector<2xi32>) -> i32 {
  affine.vector_store %a, %m[0] : memref<4xi32>, vector<4xi32>
  affine.vector_store %b, %m[0] : memref<4xi32>, vector<2xi32>
  %r = affine.load %m[3] : memref<4xi32>
  return %r : i32
}
