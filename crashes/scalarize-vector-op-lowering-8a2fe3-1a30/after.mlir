"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32, i8)>, linkage = #llvm.linkage<external>, sym_name = "__ocml_pown_f32", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "func.func"() <{function_type = (vector<i32>, vector<f32>) -> vector<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<i32>, %arg1: vector<f32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<i32>) -> vector<1xi32>
    %1 = "builtin.unrealized_conversion_cast"(%arg1) : (vector<f32>) -> vector<1xf32>
    %2 = "llvm.mlir.poison"() : () -> vector<1xf32>
    %3 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %4 = "llvm.extractelement"(%1, %3) : (vector<1xf32>, i64) -> f32
    %5 = "llvm.extractelement"(%0, %3) : (vector<1xi32>, i64) -> i32
    %6 = "llvm.call"(%4, %5) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @__ocml_pown_f32, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (f32, i32) -> f32
    %7 = "llvm.insertelement"(%2, %6, %3) : (vector<1xf32>, f32, i64) -> vector<1xf32>
    %8 = "builtin.unrealized_conversion_cast"(%7) : (vector<1xf32>) -> vector<f32>
    "func.return"(%8) : (vector<f32>) -> ()
  }) : () -> ()
}) : () -> ()