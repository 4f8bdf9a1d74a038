func.func @f(%arg0: memref<2xindex>, %arg1: index) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 3 {
      affine.store %arg2, %arg0[(%arg2 + %arg3) mod symbol(%arg1)] : memref<2xindex>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
