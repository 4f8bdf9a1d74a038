func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %c0 into (%c0) : index, index
  return %arg0 : index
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
