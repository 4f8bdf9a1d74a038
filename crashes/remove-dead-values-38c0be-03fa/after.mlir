"builtin.module"() ({
  "func.func"() <{function_type = (memref<i32>, i1, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: i1, %arg2: i32):
    "memref.store"(%arg2, %arg0) : (i32, memref<i32>) -> ()
    "cf.cond_br"(%arg1, %arg2)[^bb2, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
  ^bb1(%0: i32):  // no predecessors
    "cf.br"()[^bb2] : () -> ()
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()