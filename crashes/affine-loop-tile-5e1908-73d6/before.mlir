func.func @f(%arg0: memref<3xindex>) {
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 2 {
      affine.store %arg2, %arg0[%arg2 + %arg1] : memref<3xindex>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=4,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
