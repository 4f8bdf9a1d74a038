func.func @f(%arg0: memref<2xf32>) {
  affine.for %arg1 = 0 to 1 {
    %c1 = arith.constant 1 : index
    %0 = affine.load %arg0[%c1] : memref<2xf32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
