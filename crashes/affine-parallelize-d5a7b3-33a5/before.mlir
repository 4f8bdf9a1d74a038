func.func @f(%arg0: i32) {
  %0 = affine.for %arg1 = 0 to 0 iter_args(%arg2 = %arg0) -> (i32) {
    %2 = arith.addi %arg2, %arg0 : i32
    affine.yield %2 : i32
  }
  %1 = affine.for %arg1 = 0 to 0 iter_args(%arg2 = %0) -> (i32) {
    %2 = arith.addi %0, %arg2 : i32
    affine.yield %2 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
