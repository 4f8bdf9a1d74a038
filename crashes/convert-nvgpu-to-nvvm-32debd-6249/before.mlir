func.func @f() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg0 = %c0 to %c0 step %c1 {
    %0:2 = affine.delinearize_index %arg0 into (%c0) : index, index
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-nvgpu-to-nvvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
