"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i64) -> i64, sym_name = "_mlir_apfloat_convert", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> f64, sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "arith.bitcast"(%arg0) : (f32) -> i32
    %1 = "arith.extui"(%0) : (i32) -> i64
    %2 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %4 = "func.call"(%2, %3, %1) <{callee = @_mlir_apfloat_convert}> : (i32, i32, i64) -> i64
    %5 = "arith.trunci"(%4) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i64
    %6 = "arith.bitcast"(%5) : (i64) -> f64
    "func.return"(%6) : (f64) -> ()
  }) : () -> ()
}) : () -> ()