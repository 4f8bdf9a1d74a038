"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i6 (i32)>, linkage = #llvm.linkage<external>, sym_name = "f", visibility_ = 0 : i64}> ({
  ^bb0(%arg1: i32):
    %1 = "llvm.sitofp"(%arg1) : (i32) -> i6
    "llvm.return"(%1) : (i6) -> ()
  }) {llvm.emit_c_interface} : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i6 (i32)>, linkage = #llvm.linkage<external>, sym_name = "_mlir_ciface_f", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.call"(%arg0) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @f, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> i6
    "llvm.return"(%0) : (i6) -> ()
  }) {llvm.emit_c_interface} : () -> ()
}) : () -> ()