"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (memref<f32>) -> !llvm.struct<(ptr, ptr, i64)>
    %1 = "llvm.mlir.constant"() <{value = 1 : index}> : () -> i64
    %2 = "llvm.alloca"(%1) <{elem_type = !llvm.struct<(ptr, ptr, i64)>}> : (i64) -> !llvm.ptr
    "llvm.store"(%0, %2) <{ordering = 0 : i64}> : (!llvm.struct<(ptr, ptr, i64)>, !llvm.ptr) -> ()
    %3 = "llvm.mlir.constant"() <{value = 0 : index}> : () -> i64
    %4 = "llvm.mlir.poison"() : () -> !llvm.struct<(i64, ptr)>
    %5 = "llvm.insertvalue"(%4, %3) <{position = array<i64: 0>}> : (!llvm.struct<(i64, ptr)>, i64) -> !llvm.struct<(i64, ptr)>
    %6 = "llvm.insertvalue"(%5, %2) <{position = array<i64: 1>}> : (!llvm.struct<(i64, ptr)>, !llvm.ptr) -> !llvm.struct<(i64, ptr)>
    %7 = "memref.cast"(%arg0) : (memref<f32>) -> memref<1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()