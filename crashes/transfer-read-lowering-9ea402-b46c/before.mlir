func.func @f(%arg0: i32, %arg1: memref<1xi32>, %arg2: index) -> vector<i32> {
  %0 = vector.transfer_read %arg1[%arg2], %arg0 : memref<1xi32>, vector<i32>
  return %0 : vector<i32>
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
