"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f4E2M1FN (f4E2M1FN)>, linkage = #llvm.linkage<external>, sym_name = "_Z22__spirv_ocl_native_cos", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f4E2M1FN) -> f4E2M1FN, sym_name = "f"}> ({
  ^bb0(%arg0: f4E2M1FN):
    %0 = "llvm.call"(%arg0) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z22__spirv_ocl_native_cos, fastmathFlags = #llvm.fastmath<afn>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f4E2M1FN) -> f4E2M1FN
    "func.return"(%0) : (f4E2M1FN) -> ()
  }) : () -> ()
}) : () -> ()