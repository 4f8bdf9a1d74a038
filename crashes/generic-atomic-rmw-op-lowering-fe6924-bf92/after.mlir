"builtin.module"() ({
  "func.func"() <{function_type = (memref<i4, strided<[], offset: ?>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i4, strided<[], offset: ?>>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (memref<i4, strided<[], offset: ?>>) -> !llvm.struct<(ptr, ptr, i64)>
    %1 = "llvm.extractvalue"(%0) <{position = array<i64: 1>}> : (!llvm.struct<(ptr, ptr, i64)>) -> !llvm.ptr
    %2 = "llvm.extractvalue"(%0) <{position = array<i64: 2>}> : (!llvm.struct<(ptr, ptr, i64)>) -> i64
    %3 = "llvm.getelementptr"(%1, %2) <{elem_type = i4, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, i64) -> !llvm.ptr
    %4 = "llvm.load"(%3) <{ordering = 0 : i64}> : (!llvm.ptr) -> i4
    "llvm.br"(%4)[^bb1] : (i4) -> ()
  ^bb1(%5: i4):  // 2 preds: ^bb0, ^bb1
    %6 = "llvm.cmpxchg"(%3, %5, %5) <{failure_ordering = 2 : i64, success_ordering = 6 : i64}> : (!llvm.ptr, i4, i4) -> !llvm.struct<(i4, i1)>
    %7 = "llvm.extractvalue"(%6) <{position = array<i64: 0>}> : (!llvm.struct<(i4, i1)>) -> i4
    %8 = "llvm.extractvalue"(%6) <{position = array<i64: 1>}> : (!llvm.struct<(i4, i1)>) -> i1
    "llvm.cond_br"(%8, %7)[^bb2, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i4) -> ()
  ^bb2:  // pred: ^bb1
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()