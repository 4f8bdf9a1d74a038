func.func @f(%arg0: memref<1xindex>, %arg1: index) {
  affine.for %arg2 = 0 to %arg1 {
    affine.for %arg3 = 0 to %arg1 {
      affine.store %arg2, %arg0[1] : memref<1xindex>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
