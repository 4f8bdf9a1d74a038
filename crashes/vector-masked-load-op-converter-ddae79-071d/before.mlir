func.func @f(%arg0: memref<2xi32>, %arg1: vector<[1]xi32>, %arg2: vector<[1]xi1>, %arg3: index) -> vector<[1]xi32> {
  %0 = vector.maskedload %arg0[%arg3], %arg2, %arg1 : memref<2xi32>, vector<[1]xi1>, vector<[1]xi32> into vector<[1]xi32>
  return %0 : vector<[1]xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-emulate-masked-load-store))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
