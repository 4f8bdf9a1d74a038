"builtin.module"() ({
  "func.func"() <{function_type = (i64, i32, i1, memref<2xi64>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64, %arg1: i32, %arg2: i1, %arg3: memref<2xi64>, %arg4: i1):
    "cf.cond_br"(%arg2, %arg3, %arg0, %arg2)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 1, 2>}> : (i1, memref<2xi64>, i64, i1) -> ()
  ^bb1:  // no predecessors
    %0 = "memref.get_global"() <{name = @global0}> : () -> memref<2xi64>
    "cf.br"(%0)[^bb2] : (memref<2xi64>) -> ()
  ^bb2(%1: memref<2xi64>):  // 2 preds: ^bb0, ^bb1
    "cf.switch"(%arg1, %arg0, %arg4, %arg0, %arg4)[^bb3, ^bb3] <{case_operand_segments = array<i32: 2>, case_values = dense<0> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 2, 2>}> : (i32, i64, i1, i64, i1) -> ()
  ^bb3(%2: i64, %3: i1):  // 3 preds: ^bb0, ^bb2, ^bb2
    "func.return"() : () -> ()
  }) : () -> ()
  "emitc.global"() <{initial_value = dense<0> : tensor<2xi64>, static_specifier, sym_name = "global0", type = !emitc.array<2xi64>}> : () -> ()
}) : () -> ()