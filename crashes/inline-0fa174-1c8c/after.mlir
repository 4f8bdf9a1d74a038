"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, i1, i32, i32) -> (tensor<2xi32>, i32), sym_name = "f"}> ({
  ^bb0(%arg9: tensor<2xi32>, %arg10: i1, %arg11: i32, %arg12: i32):
    %7 = "arith.constant"() <{value = dense<[-3, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // pred: ^bb1
    "llvm.cond_br"(%arg10)[^bb3, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb3:  // 2 preds: ^bb2, ^bb2
    "llvm.br"()[^bb4] : () -> ()
  ^bb4(%8: i32):  // pred: ^bb3
    %9 = "llvm.add"(%arg11, %8) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "func.return"(%7, %9) : (tensor<2xi32>, i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, tensor<2xi32>, i32, i1, i32, i32) -> (i32, i32), sym_name = "helper1", sym_visibility = "private"}> ({
  ^bb0(%arg3: i32, %arg4: tensor<2xi32>, %arg5: i32, %arg6: i1, %arg7: i32, %arg8: i32):
    %0 = "llvm.mlir.poison"() : () -> !llvm.struct<(i32, i32)>
    %1 = "llvm.mlir.constant"() <{value = 7 : i32}> : () -> i32
    "llvm.br"(%1)[^bb1] : (i32) -> ()
  ^bb1(%2: i32):  // pred: ^bb0
    "llvm.cond_br"(%arg6, %arg5, %arg5)[^bb2, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i32, i32) -> ()
  ^bb2(%3: i32):  // 2 preds: ^bb1, ^bb1
    %4 = "llvm.or"(%2, %arg7) : (i32, i32) -> i32
    %5 = "llvm.insertvalue"(%0, %3) <{position = array<i64: 0>}> : (!llvm.struct<(i32, i32)>, i32) -> !llvm.struct<(i32, i32)>
    %6 = "llvm.insertvalue"(%5, %4) <{position = array<i64: 1>}> : (!llvm.struct<(i32, i32)>, i32) -> !llvm.struct<(i32, i32)>
    "llvm.return"(%6) : (!llvm.struct<(i32, i32)>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, tensor<2xi32>, i32) -> (), sym_name = "helper2"}> ({
  ^bb0(%arg0: i1, %arg1: tensor<2xi32>, %arg2: i32):
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // pred: ^bb1
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()