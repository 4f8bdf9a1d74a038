"builtin.module"() ({
  "func.func"() <{function_type = (i1, index, memref<2xindex>, i8, memref<2xindex>, i1, index, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: index, %arg2: memref<2xindex>, %arg3: i8, %arg4: memref<2xindex>, %arg5: i1, %arg6: index, %arg7: i1):
    "cf.br"(%arg1)[^bb1] : (index) -> ()
  ^bb1(%0: index):  // pred: ^bb0
    "cf.switch"(%arg3, %arg2, %arg1, %arg4, %arg1)[^bb6, ^bb7] <{case_operand_segments = array<i32: 3>, case_values = dense<0> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 1, 3>}> : (i8, memref<2xindex>, index, memref<2xindex>, index) -> ()
  ^bb2(%1: index, %2: index):  // no predecessors
    "cf.switch"(%arg3)[^bb3] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
  ^bb3:  // pred: ^bb2
    %3 = "memref.get_global"() <{name = @global1}> : () -> memref<2xindex>
    "cf.cond_br"(%arg5, %3, %arg6, %3, %3)[^bb4, ^bb6] <{operandSegmentSizes = array<i32: 1, 3, 1>}> : (i1, memref<2xindex>, index, memref<2xindex>, memref<2xindex>) -> ()
  ^bb4(%4: memref<2xindex>, %5: index, %6: memref<2xindex>):  // pred: ^bb3
    "cf.cond_br"(%arg5, %arg1, %6, %5, %1, %5)[^bb7, ^bb5] <{operandSegmentSizes = array<i32: 1, 3, 2>}> : (i1, index, memref<2xindex>, index, index, index) -> ()
  ^bb5(%7: index, %8: index):  // pred: ^bb4
    "cf.cond_br"(%arg7, %7, %3, %8, %3)[^bb7, ^bb6] <{operandSegmentSizes = array<i32: 1, 3, 1>}> : (i1, index, memref<2xindex>, index, memref<2xindex>) -> ()
  ^bb6(%9: memref<2xindex>):  // 3 preds: ^bb1, ^bb3, ^bb5
    %10 = "emitc.get_global"() <{name = @global0}> : () -> !emitc.array<2xindex>
    %11 = "builtin.unrealized_conversion_cast"(%10) : (!emitc.array<2xindex>) -> memref<2xindex>
    "cf.cond_br"(%arg0, %0, %9, %0, %0, %11, %0)[^bb7, ^bb7] <{operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, index, memref<2xindex>, index, index, memref<2xindex>, index) -> ()
  ^bb7(%12: index, %13: memref<2xindex>, %14: index):  // 5 preds: ^bb1, ^bb4, ^bb5, ^bb6, ^bb6
    "func.return"() : () -> ()
  }) : () -> ()
  "emitc.global"() <{initial_value = dense<1> : tensor<2xindex>, static_specifier, sym_name = "global0", type = !emitc.array<2xindex>}> : () -> ()
  "emitc.global"() <{initial_value = dense<0> : tensor<2xindex>, static_specifier, sym_name = "global1", type = !emitc.array<2xindex>}> : () -> ()
}) : () -> ()