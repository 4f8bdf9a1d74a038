func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = 0 to 0 iter_args(%arg2 = %arg0) -> (index) {
    %1 = arith.minui %arg1, %arg2 : index
    affine.yield %1 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
