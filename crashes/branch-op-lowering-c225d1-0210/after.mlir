"builtin.module"() ({
  "func.func"() <{function_type = (memref<i32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (memref<i32>) -> !llvm.struct<(ptr, ptr, i64)>
    "llvm.br"(%0)[^bb2] : (!llvm.struct<(ptr, ptr, i64)>) -> ()
  ^bb1:  // no predecessors
    "cf.br"(%arg0)[^bb2] : (memref<i32>) -> ()
  ^bb2(%1: !llvm.struct<(ptr, ptr, i64)>):  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()