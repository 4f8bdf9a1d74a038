"builtin.module"() ({
  "func.func"() <{function_type = (i32, i64, i64) -> i64, sym_name = "_mlir_apfloat_add", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f64) -> f64, sym_name = "f"}> ({
  ^bb0(%arg0: f64):
    %0 = "arith.bitcast"(%arg0) : (f64) -> i64
    %1 = "arith.extui"(%0) : (i64) -> i64
    %2 = "arith.bitcast"(%arg0) : (f64) -> i64
    %3 = "arith.extui"(%2) : (i64) -> i64
    %4 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %5 = "func.call"(%4, %1, %3) <{callee = @_mlir_apfloat_add}> : (i32, i64, i64) -> i64
    %6 = "arith.trunci"(%5) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i64
    %7 = "arith.bitcast"(%6) : (i64) -> f64
    "func.return"(%7) : (f64) -> ()
  }) : () -> ()
}) : () -> ()