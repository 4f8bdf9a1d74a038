func.func @f(%arg0: memref<1xi32>, %arg1: vector<2xi32>, %arg2: memref<2xi1>, %arg3: index, %arg4: vector<2xi1>) {
  %0 = vector.load %arg2[%arg3] : memref<2xi1>, vector<2xi1>
  %1 = vector.expandload %arg2[%arg3], %0, %arg4 : memref<2xi1>, vector<2xi1>, vector<2xi1> into vector<2xi1>
  vector.compressstore %arg0[%arg3], %1, %arg1 : memref<1xi32>, vector<2xi1>, vector<2xi32>
  return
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
