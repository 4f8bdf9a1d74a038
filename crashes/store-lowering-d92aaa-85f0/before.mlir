func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: vector<[1]xi32>) {
  vector.store %arg2, %arg0[%arg1] : memref<1xi32>, vector<[1]xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-xegpu)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
