"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "cf.br"()[^bb3] : () -> ()
  ^bb1:  // no predecessors
    %0 = "memref.get_global"() <{name = @global0}> : () -> memref<2xi64>
    "cf.br"(%0)[^bb2] : (memref<2xi64>) -> ()
  ^bb2(%1: memref<2xi64>):  // pred: ^bb1
    "cf.br"()[^bb3] : () -> ()
  ^bb3:  // 2 preds: ^bb0, ^bb2
    "func.return"() : () -> ()
  }) : () -> ()
  "emitc.global"() <{initial_value = dense<0> : tensor<2xi64>, static_specifier, sym_name = "global0", type = !emitc.array<2xi64>}> : () -> ()
}) : () -> ()