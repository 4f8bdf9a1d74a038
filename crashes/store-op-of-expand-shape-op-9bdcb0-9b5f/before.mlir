func.func @f(%arg0: index, %arg1: vector<1xi32>, %arg2: memref<i32>) {
  %expand_shape = memref.expand_shape %arg2 [] output_shape [1] : memref<i32> into memref<1xi32>
  vector.store %arg1, %expand_shape[%arg0] : memref<1xi32>, vector<1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
