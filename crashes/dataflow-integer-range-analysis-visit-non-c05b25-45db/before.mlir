func.func @f(%arg0: index) {
  affine.for %arg1 = 0 to %arg0 {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
