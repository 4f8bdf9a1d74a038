func.func @f(%arg0: memref<5xi32>) {
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 5 {
      %0 = memref.load %arg0[%arg2] : memref<5xi32>
      affine.store %0, %arg0[-%arg1 + 4] : memref<5xi32>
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
