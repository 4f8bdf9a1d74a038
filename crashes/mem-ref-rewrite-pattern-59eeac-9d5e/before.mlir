func.func @f(%arg0: f32, %arg1: vector<1xi1>, %arg2: memref<1x1xf32>, %arg3: index) -> vector<1xf32> {
  %0 = vector.transfer_read %arg2[%arg3, %arg3], %arg0, %arg1 {in_bounds = [true]} : memref<1x1xf32>, vector<1xf32>
  return %0 : vector<1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
