func.func @f() {
  affine.for %arg0 = 0 to 0 {
    %0 = affine.for %arg1 = 0 to 0 iter_args(%arg2 = %arg0) -> (index) {
      affine.yield %arg1 : index
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
