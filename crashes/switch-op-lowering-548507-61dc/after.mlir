"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg4: i32):
    "llvm.switch"(%arg4)[^bb1, ^bb2] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb1:  // pred: ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i1, memref<i1>, memref<i1>) -> (), sym_name = "helper3", sym_visibility = "private"}> ({
  ^bb0(%arg0: i1, %arg1: i1, %arg2: memref<i1>, %arg3: memref<i1>):
    %0 = "builtin.unrealized_conversion_cast"(%arg3) : (memref<i1>) -> !llvm.struct<(ptr, ptr, i64)>
    "llvm.cond_br"(%arg0, %arg0, %arg0, %arg0)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i1, i1, i1) -> ()
  ^bb1:  // no predecessors
    "cf.br"(%arg2, %arg1)[^bb4] : (memref<i1>, i1) -> ()
  ^bb2(%1: i1, %2: i1):  // pred: ^bb0
    "llvm.br"(%arg0)[^bb3] : (i1) -> ()
  ^bb3(%3: i1):  // 2 preds: ^bb0, ^bb2
    "llvm.cond_br"(%3, %0, %arg0)[^bb4, ^bb5] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, !llvm.struct<(ptr, ptr, i64)>, i1) -> ()
  ^bb4(%4: !llvm.struct<(ptr, ptr, i64)>, %5: i1):  // 2 preds: ^bb1, ^bb3
    "llvm.br"()[^bb5] : () -> ()
  ^bb5:  // 2 preds: ^bb3, ^bb4
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()