func.func @f(%arg0: memref<i32>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = %arg1 to 0 {
    affine.store %arg2, %arg0[] : memref<i32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
