func.func @f(%arg0: memref<6xi32>) {
  affine.for %arg1 = 0 to 5 {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg0[(%arg1 * 2) mod 6] : memref<6xi32>
      affine.store %0, %arg0[%arg1] : memref<6xi32>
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
