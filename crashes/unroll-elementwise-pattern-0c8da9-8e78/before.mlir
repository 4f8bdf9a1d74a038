func.func @f(%arg0: memref<1x2x2xi32, strided<[16, 80, 1]>>, %arg1: vector<[2]x[2]xi32>, %arg2: index) {
  %0 = arith.addi %arg1, %arg1 : vector<[2]x[2]xi32>
  vector.transfer_write %0, %arg0[%arg2, %arg2, %arg2] : vector<[2]x[2]xi32>, memref<1x2x2xi32, strided<[16, 80, 1]>>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-spirv-vector-unrolling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
