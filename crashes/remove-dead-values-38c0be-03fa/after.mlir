"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, i1, i32, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: i1, %arg2: i32, %arg3: index):
    "memref.store"(%arg2, %arg0, %arg3) : (i32, memref<1xi32>, index) -> ()
    "cf.cond_br"(%arg1, %arg2)[^bb2, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
  ^bb1(%0: i32):  // no predecessors
    "cf.br"()[^bb2] : () -> ()
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()