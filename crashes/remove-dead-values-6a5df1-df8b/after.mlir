"builtin.module"() ({
  "func.func"() <{function_type = (memref<index>, i1, i1, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<index>, %arg1: i1, %arg2: i1, %arg3: index, %arg4: index):
    "memref.store"(%arg3, %arg0) : (index, memref<index>) -> ()
    "cf.cond_br"(%arg1, %arg1, %arg3)[^bb2, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i1, index) -> ()
  ^bb1:  // no predecessors
    "cf.br"(%arg1)[^bb2] : (i1) -> ()
  ^bb2(%0: index):  // 3 preds: ^bb0, ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()