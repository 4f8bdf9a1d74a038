func.func @f(%arg0: index, %arg1: memref<1xi32>, %arg2: vector<i32>) {
  vector.transfer_write %arg2, %arg1[%arg0] : vector<i32>, memref<1xi32>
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
