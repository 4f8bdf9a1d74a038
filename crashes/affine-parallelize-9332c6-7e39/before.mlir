func.func @f(%arg0: memref<3xi32>, %arg1: vector<2xi32>) {
  affine.for %arg2 = 0 to 2 {
    affine.vector_store %arg1, %arg0[%arg2] : memref<3xi32>, vector<2xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
