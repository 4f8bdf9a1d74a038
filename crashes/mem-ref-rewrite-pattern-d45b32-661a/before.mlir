func.func @f(%arg0: vector<1x1xf32>, %arg1: memref<1x1xf32>, %arg2: index) {
  vector.store %arg0, %arg1[%arg2, %arg2] : memref<1x1xf32>, vector<1x1xf32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
