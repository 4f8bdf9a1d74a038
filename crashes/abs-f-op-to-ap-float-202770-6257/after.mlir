"builtin.module"() ({
  "func.func"() <{function_type = (i32, i64) -> i64, sym_name = "_mlir_apfloat_abs", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f64) -> f64, sym_name = "f"}> ({
  ^bb0(%arg0: f64):
    %0 = "arith.bitcast"(%arg0) : (f64) -> i64
    %1 = "arith.extui"(%0) : (i64) -> i64
    %2 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %3 = "func.call"(%2, %1) <{callee = @_mlir_apfloat_abs}> : (i32, i64) -> i64
    %4 = "arith.trunci"(%3) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i64
    %5 = "arith.bitcast"(%4) : (i64) -> f64
    "func.return"(%5) : (f64) -> ()
  }) : () -> ()
}) : () -> ()