func.func @f(%arg0: memref<2xi32>, %arg1: memref<i32>) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 2 {
      %0 = memref.load %arg1[] : memref<i32>
      %1 = arith.addi %0, %0 : i32
      affine.store %1, %arg1[] : memref<i32>
      affine.store %1, %arg0[%arg3] : memref<2xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
