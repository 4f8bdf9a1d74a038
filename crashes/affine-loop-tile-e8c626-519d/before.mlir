func.func @f(%arg0: index, %arg1: memref<?x?xi32>, %arg2: memref<5x5xi32>) {
  affine.for %arg3 = 0 to %arg0 {
    affine.for %arg4 = 0 to %arg0 {
      %0 = affine.load %arg2[4, %arg4] : memref<5x5xi32>
      %1 = vector.broadcast %0 : i32 to vector<1xi32>
      affine.vector_store %1, %arg1[%arg4, %arg3] : memref<?x?xi32>, vector<1xi32>
      affine.store %0, %arg2[%arg4, 0] : memref<5x5xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
