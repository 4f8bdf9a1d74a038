func.func @f(%arg0: index, %arg1: memref<2xi1>, %arg2: i1) -> vector<2xi1> {
  %0 = vector.transfer_read %arg1[%arg0], %arg2 : memref<2xi1>, vector<2xi1>
  return %0 : vector<2xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
