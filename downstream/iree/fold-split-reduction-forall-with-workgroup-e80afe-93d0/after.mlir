"builtin.module"() ({
  "func.func"() <{function_type = (memref<index>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<index>):
    "scf.forall"(%arg1) <{mapping = [#iree_codegen.workgroup_mapping<y>, #iree_codegen.workgroup_mapping<x>], operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0, 0>, staticStep = array<i64: 1, 1>, staticUpperBound = array<i64: 0, -9223372036854775808>}> ({
    ^bb0(%arg1: index, %arg2: index):
      "memref.store"(%arg2, %arg0) : (index, memref<index>) -> ()
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()