func.func @f(%arg0: memref<1x2xi32>, %arg1: index, %arg2: i32, %arg3: index) -> vector<[1]x2xi32> {
  %0 = vector.transfer_read %arg0[%arg1, %arg3], %arg2 {in_bounds = [false, true]} : memref<1x2xi32>, vector<[1]x2xi32>
  return %0 : vector<[1]x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(arm-sve-legalize-vector-storage))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
