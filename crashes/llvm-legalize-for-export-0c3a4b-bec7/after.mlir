"builtin.module"() ({
  "func.func"() <{function_type = (i1, tensor<i32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: tensor<i32>):
    "cf.cond_br"(%arg0, %arg1, %arg1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, tensor<i32>, tensor<i32>) -> ()
  ^bb1(%0: tensor<i32>):  // 2 preds: ^bb0, ^bb2
    "func.return"() : () -> ()
  ^bb2(%1: tensor<i32>):  // pred: ^bb0
    "llvm.br"(%1)[^bb1] : (tensor<i32>) -> ()
  }) : () -> ()
}) : () -> ()