func.func @f(%arg0: memref<4xi32>, %arg1: index) {
  affine.for %arg2 = 0 to 4 {
    affine.for %arg3 = 0 to %arg1 {
      %0 = affine.load %arg0[%arg2] : memref<4xi32>
      affine.store %0, %arg0[%arg3] : memref<4xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
