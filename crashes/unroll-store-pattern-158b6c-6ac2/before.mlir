func.func @f(%arg0: memref<2x1xf32>, %arg1: vector<[2]x[1]xf32>, %arg2: index) {
  vector.store %arg1, %arg0[%arg2, %arg2] : memref<2x1xf32>, vector<[2]x[1]xf32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(xegpu-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
