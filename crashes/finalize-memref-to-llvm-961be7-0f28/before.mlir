func.func @f(%arg0: memref<1xf32>) {
  affine.for %arg1 = 0 to 0 {
    %dim = memref.dim %arg0, %arg1 : memref<1xf32>
    affine.for %arg2 = %dim to 0 {
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
