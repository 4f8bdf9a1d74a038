func.func @f(%arg0: memref<index>) {
  scf.forall (%arg1) in (0) {
    scf.forall (%arg2) in (%arg1) {
      memref.store %arg2, %arg0[] : memref<index>
    } {mapping = [#iree_codegen.workgroup_mapping<x>]}
  } {mapping = [#iree_linalg_ext.split_reduction_mapping<0>]}
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-codegen-fold-split-reduction-and-workgroup-mapping-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
