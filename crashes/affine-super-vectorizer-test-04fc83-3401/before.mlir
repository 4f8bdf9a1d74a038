func.func @f(%arg0: i32, %arg1: memref<2xi32>) {
  affine.for %arg2 = 0 to 1 {
    affine.store %arg0, %arg1[%arg2] : memref<2xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorizer-test{vectorize-affine-loop-nest=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
