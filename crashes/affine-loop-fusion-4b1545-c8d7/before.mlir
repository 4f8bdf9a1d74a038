func.func @f(%arg0: memref<5xi32>) {
  affine.for %arg1 = 0 to 3 {
    %0 = affine.load %arg0[%arg1] : memref<5xi32>
    affine.store %0, %arg0[%arg1 floordiv 2] : memref<5xi32>
  }
  affine.for %arg1 = 0 to 1 {
    %0 = affine.load %arg0[0] : memref<5xi32>
    affine.store %0, %arg0[0] : memref<5xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
