func.func @f(%arg0: index, %arg1: memref<5xi32>, %arg2: i32) -> i32 {
  %0 = affine.for %arg3 = 0 to %arg0 iter_args(%arg4 = %arg2) -> (i32) {
    %1 = affine.load %arg1[%arg3 mod 5] : memref<5xi32>
    %2 = arith.addi %arg4, %1 : i32
    affine.yield %2 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
