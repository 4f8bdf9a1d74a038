func.func @f(%arg0: memref<i32>, %arg1: i32) -> i32 {
  %0 = vector.transfer_read %arg0[], %arg1 : memref<i32>, vector<i32>
  memref.store %arg1, %arg0[] : memref<i32>
  %1 = vector.extract %0[] : i32 from vector<i32>
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
