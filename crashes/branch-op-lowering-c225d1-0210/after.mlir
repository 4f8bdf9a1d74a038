"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, i1, memref<i32>, i1, i1, memref<i32>) -> (), sym_name = "helper2", sym_visibility = "private"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: memref<i32>, %arg4: i1, %arg5: i1, %arg6: memref<i32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg6) : (memref<i32>) -> !llvm.struct<(ptr, ptr, i64)>
    "llvm.cond_br"(%arg2, %arg1, %arg0, %arg1)[^bb3, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 2>}> : (i1, i32, i32, i32) -> ()
  ^bb1(%1: i32):  // no predecessors
    "cf.cond_br"(%arg2, %1, %arg3, %arg0, %arg2)[^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 1, 3>}> : (i1, i32, memref<i32>, i32, i1) -> ()
  ^bb2(%2: i32, %3: i32):  // 2 preds: ^bb0, ^bb2
    "llvm.cond_br"(%arg4, %2, %3, %3)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i32, i32, i32) -> ()
  ^bb3(%4: i32):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    "llvm.cond_br"(%arg5, %4, %0, %4, %arg5)[^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 1, 3>}> : (i1, i32, !llvm.struct<(ptr, ptr, i64)>, i32, i1) -> ()
  ^bb4(%5: !llvm.struct<(ptr, ptr, i64)>, %6: i32, %7: i1):  // 2 preds: ^bb1, ^bb3
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()