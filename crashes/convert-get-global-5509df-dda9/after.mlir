"builtin.module"() ({
  "func.func"() <{function_type = (i1, memref<2xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: memref<2xindex>):
    "cf.br"(%arg1)[^bb2] : (memref<2xindex>) -> ()
  ^bb1:  // no predecessors
    %0 = "memref.get_global"() <{name = @global1}> : () -> memref<2xindex>
    "cf.br"(%0)[^bb2] : (memref<2xindex>) -> ()
  ^bb2(%1: memref<2xindex>):  // 2 preds: ^bb0, ^bb1
    %2 = "emitc.get_global"() <{name = @global0}> : () -> !emitc.array<2xindex>
    %3 = "builtin.unrealized_conversion_cast"(%2) : (!emitc.array<2xindex>) -> memref<2xindex>
    "cf.cond_br"(%arg0, %1, %3)[^bb3, ^bb3] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, memref<2xindex>, memref<2xindex>) -> ()
  ^bb3(%4: memref<2xindex>):  // 2 preds: ^bb2, ^bb2
    "func.return"() : () -> ()
  }) : () -> ()
  "emitc.global"() <{initial_value = dense<1> : tensor<2xindex>, static_specifier, sym_name = "global0", type = !emitc.array<2xindex>}> : () -> ()
  "emitc.global"() <{initial_value = dense<0> : tensor<2xindex>, static_specifier, sym_name = "global1", type = !emitc.array<2xindex>}> : () -> ()
}) : () -> ()