"builtin.module"() ({
  "func.func"() <{function_type = (memref<i4>, i4) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i4>, %arg1: i4):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (memref<i4>) -> !llvm.struct<(ptr, ptr, i64)>
    %1 = "llvm.extractvalue"(%0) <{position = array<i64: 1>}> : (!llvm.struct<(ptr, ptr, i64)>) -> !llvm.ptr
    %2 = "llvm.atomicrmw"(%1, %arg1) <{bin_op = 1 : i64, ordering = 6 : i64}> : (!llvm.ptr, i4) -> i4
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()