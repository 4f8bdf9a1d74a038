func.func @f(%arg0: memref<2x3xi32>, %arg1: vector<1xindex>, %arg2: vector<1xi1>, %arg3: vector<1xi32>, %arg4: index) -> vector<1xi32> {
  %subview = memref.subview %arg0[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
  %0 = vector.gather %subview[%arg4] [%arg1], %arg2, %arg3 : memref<2xi32, strided<[3], offset: 1>>, vector<1xindex>, vector<1xi1>, vector<1xi32> into vector<1xi32>
  return %0 : vector<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-gather-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
