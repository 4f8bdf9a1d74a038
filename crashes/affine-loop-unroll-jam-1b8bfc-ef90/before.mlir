func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 3 {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg0[(%arg1 * 2) mod 3] : memref<3xi32>
      %1 = vector.broadcast %0 : i32 to vector<1xi32>
      affine.vector_store %1, %arg0[%arg2] : memref<3xi32>, vector<1xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
