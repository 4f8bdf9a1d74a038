"builtin.module"() ({
  "func.func"() <{function_type = (i32, i64) -> i1, sym_name = "_mlir_apfloat_isnan", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f64) -> i1, sym_name = "f"}> ({
  ^bb0(%arg0: f64):
    %0 = "arith.bitcast"(%arg0) : (f64) -> i64
    %1 = "arith.extui"(%0) : (i64) -> i64
    %2 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %3 = "func.call"(%2, %1) <{callee = @_mlir_apfloat_isnan}> : (i32, i64) -> i1
    "func.return"(%3) : (i1) -> ()
  }) : () -> ()
}) : () -> ()