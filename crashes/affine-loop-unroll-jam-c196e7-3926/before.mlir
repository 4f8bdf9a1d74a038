func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = 0 to %arg1 {
    affine.store %arg2, %arg0[1] : memref<1xi32>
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
