func.func @f(%arg0: memref<1x1xf32>, %arg1: vector<1x1xf32>, %arg2: index, %arg3: vector<1x1xi1>, %arg4: vector<1x1x1xf32>) {
  %0 = vector.multi_reduction <minui>, %arg4, %arg1 [0] : vector<1x1x1xf32> to vector<1x1xf32>
  vector.maskedstore %arg0[%arg2, %arg2], %arg3, %0 : memref<1x1xf32>, vector<1x1xi1>, vector<1x1xf32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
