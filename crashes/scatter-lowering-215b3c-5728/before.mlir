func.func @f(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>, %arg3: index) {
  vector.scatter %arg0[%arg3] [%arg1], %arg2, %arg1 : memref<1xi32>, vector<1xi32>, vector<1xi1>, vector<1xi32>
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
