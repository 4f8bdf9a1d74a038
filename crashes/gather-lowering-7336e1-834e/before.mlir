func.func @f(%arg0: memref<1xf32>, %arg1: vector<1xi1>, %arg2: vector<1xf32>, %arg3: index, %arg4: vector<1xi32>) -> vector<1xf32> {
  %0 = vector.gather %arg0[%arg3] [%arg4], %arg1, %arg2 : memref<1xf32>, vector<1xi32>, vector<1xi1>, vector<1xf32> into vector<1xf32>
  return %0 : vector<1xf32>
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
