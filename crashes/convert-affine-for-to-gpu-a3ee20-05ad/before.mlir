func.func @f(%arg0: i32) {
  affine.for %arg1 = 0 to 1 {
    %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = arith.addi %arg3, %arg3 : i32
      affine.yield %1 : i32
    }
  }
  affine.for %arg1 = 0 to 1 {
    affine.for %arg2 = 0 to 1 {
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
