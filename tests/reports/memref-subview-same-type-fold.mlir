// report: llvm-project#105635
// pipeline: --canonicalize
// kind: wrong-value
// wrong-on: 19
// right-on: 20 21 22
// witness: %m has stride 1; right 3; wrong 1
// why: A subview whose type equals that of its source is removed without a look at its offset and stride.
// same-cause: silent and blames("fold of memref.subview")
func.func @f(%m: memref<1xi32, strided<[?], offset: ?>>) -> index {
  %v = memref.subview %m[0][1][3] : memref<1xi32, strided<[?], offset: ?>> to memref<1xi32, strided<[?], offset: ?>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %v : memref<1xi32, strided<[?], offset: ?>> -> memref<i32>, index, index, index
  return %stride : index
}
