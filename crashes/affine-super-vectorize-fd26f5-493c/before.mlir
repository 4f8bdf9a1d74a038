func.func @f(%arg0: memref<3xi32>, %arg1: i32) -> i32 {
  %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg1) -> (i32) {
    %1 = affine.load %arg0[%arg2 * 2] : memref<3xi32>
    %2 = arith.addi %arg3, %1 : i32
    affine.yield %2 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{vectorize-reductions=true virtual-vector-size={2}}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
