func.func @f(%arg0: memref<2xindex>, %arg1: memref<2xi1>, %arg2: vector<2xi1>, %arg3: index) -> vector<2xindex> {
  %0 = ub.poison : vector<2xindex>
  %1 = vector.maskedload %arg1[%arg3], %arg2, %arg2 : memref<2xi1>, vector<2xi1>, vector<2xi1> into vector<2xi1>
  %2 = vector.maskedload %arg0[%arg3], %1, %0 : memref<2xindex>, vector<2xi1>, vector<2xindex> into vector<2xindex>
  return %2 : vector<2xindex>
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
