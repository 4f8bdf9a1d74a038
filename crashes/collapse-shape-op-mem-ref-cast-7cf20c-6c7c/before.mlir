func.func @f(%arg0: memref<2x?x2xi32, strided<[16, 4, 1], offset: 1>>, %arg1: vector<1xi1>, %arg2: vector<1xi32>, %arg3: index) {
  %cast = memref.cast %arg0 : memref<2x?x2xi32, strided<[16, 4, 1], offset: 1>> to memref<?x?x2xi32, strided<[?, ?, ?], offset: 1>>
  %collapse_shape = memref.collapse_shape %cast [[0, 1, 2]] : memref<?x?x2xi32, strided<[?, ?, ?], offset: 1>> into memref<?xi32, strided<[?], offset: 1>>
  %cast_0 = memref.cast %collapse_shape : memref<?xi32, strided<[?], offset: 1>> to memref<?xi32, strided<[1], offset: 1>>
  vector.maskedstore %cast_0[%arg3], %arg1, %arg2 : memref<?xi32, strided<[1], offset: 1>>, vector<1xi1>, vector<1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
