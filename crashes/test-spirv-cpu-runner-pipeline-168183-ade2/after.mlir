"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<struct<(i64, i6)> (i32, i64)>, linkage = #llvm.linkage<external>, sym_name = "f", visibility_ = 0 : i64}> ({
  ^bb0(%arg3: i32, %arg4: i64):
    %1 = "llvm.sitofp"(%arg3) : (i32) -> i6
    %2 = "llvm.mlir.poison"() : () -> !llvm.struct<(i64, i6)>
    %3 = "llvm.insertvalue"(%2, %arg4) <{position = array<i64: 0>}> : (!llvm.struct<(i64, i6)>, i64) -> !llvm.struct<(i64, i6)>
    %4 = "llvm.insertvalue"(%3, %1) <{position = array<i64: 1>}> : (!llvm.struct<(i64, i6)>, i6) -> !llvm.struct<(i64, i6)>
    "llvm.return"(%4) : (!llvm.struct<(i64, i6)>) -> ()
  }) {llvm.emit_c_interface} : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i32, i64)>, linkage = #llvm.linkage<external>, sym_name = "_mlir_ciface_f", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32, %arg2: i64):
    %0 = "llvm.call"(%arg1, %arg2) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @f, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (i32, i64) -> !llvm.struct<(i64, i6)>
    "llvm.store"(%0, %arg0) <{ordering = 0 : i64}> : (!llvm.struct<(i64, i6)>, !llvm.ptr) -> ()
    "llvm.return"() : () -> ()
  }) {llvm.emit_c_interface} : () -> ()
}) : () -> ()