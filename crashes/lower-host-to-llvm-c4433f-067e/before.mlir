func.func @f(%arg0: index) {
  %c-1 = arith.constant -1 : index
  %0:3 = affine.delinearize_index %c-1 into (%c-1, %arg0) : index, index, index
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-host-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
