"builtin.module"() ({
  "func.func"() <{function_type = (i32, i64, i64, i64) -> i64, sym_name = "_mlir_apfloat_fused_multiply_add", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f64) -> f64, sym_name = "f"}> ({
  ^bb0(%arg0: f64):
    %0 = "arith.bitcast"(%arg0) : (f64) -> i64
    %1 = "arith.extui"(%0) : (i64) -> i64
    %2 = "arith.bitcast"(%arg0) : (f64) -> i64
    %3 = "arith.extui"(%2) : (i64) -> i64
    %4 = "arith.bitcast"(%arg0) : (f64) -> i64
    %5 = "arith.extui"(%4) : (i64) -> i64
    %6 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %7 = "func.call"(%6, %1, %3, %5) <{callee = @_mlir_apfloat_fused_multiply_add}> : (i32, i64, i64, i64) -> i64
    %8 = "arith.trunci"(%7) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i64
    %9 = "arith.bitcast"(%8) : (i64) -> f64
    "func.return"(%9) : (f64) -> ()
  }) : () -> ()
}) : () -> ()