"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32, i8)>, linkage = #llvm.linkage<external>, sym_name = "__ocml_pown_f32", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "func.func"() <{function_type = (vector<i32>, vector<f32>, vector<i8>) -> vector<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<i32>, %arg1: vector<f32>, %arg2: vector<i8>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<i32>) -> vector<1xi32>
    %1 = "builtin.unrealized_conversion_cast"(%arg2) : (vector<i8>) -> vector<1xi8>
    %2 = "builtin.unrealized_conversion_cast"(%arg1) : (vector<f32>) -> vector<1xf32>
    %3 = "llvm.mlir.poison"() : () -> vector<1xf32>
    %4 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %5 = "llvm.extractelement"(%2, %4) : (vector<1xf32>, i64) -> f32
    %6 = "llvm.extractelement"(%1, %4) : (vector<1xi8>, i64) -> i8
    %7 = "llvm.call"(%5, %6) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @__ocml_pown_f32, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (f32, i8) -> f32
    %8 = "llvm.insertelement"(%3, %7, %4) : (vector<1xf32>, f32, i64) -> vector<1xf32>
    %9 = "llvm.mlir.poison"() : () -> vector<1xf32>
    %10 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %11 = "llvm.extractelement"(%8, %10) : (vector<1xf32>, i64) -> f32
    %12 = "llvm.extractelement"(%0, %10) : (vector<1xi32>, i64) -> i32
    %13 = "llvm.call"(%11, %12) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @__ocml_pown_f32, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (f32, i32) -> f32
    %14 = "llvm.insertelement"(%9, %13, %10) : (vector<1xf32>, f32, i64) -> vector<1xf32>
    %15 = "builtin.unrealized_conversion_cast"(%14) : (vector<1xf32>) -> vector<f32>
    "func.return"(%15) : (vector<f32>) -> ()
  }) : () -> ()
}) : () -> ()