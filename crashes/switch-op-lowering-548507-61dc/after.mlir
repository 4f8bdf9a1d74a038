"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: i32):
    "llvm.switch"(%arg1)[^bb1, ^bb2] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb1:  // pred: ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<i32>) -> (), sym_name = "helper3", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<i32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (memref<i32>) -> !llvm.struct<(ptr, ptr, i64)>
    "llvm.br"(%0)[^bb2] : (!llvm.struct<(ptr, ptr, i64)>) -> ()
  ^bb1:  // no predecessors
    "cf.br"(%arg0)[^bb2] : (memref<i32>) -> ()
  ^bb2(%1: !llvm.struct<(ptr, ptr, i64)>):  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()