"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i1, i64) -> i64, sym_name = "_mlir_apfloat_convert_from_int", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> f64, sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.extsi"(%arg0) : (i32) -> i64
    %1 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 32 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = false}> : () -> i1
    %4 = "func.call"(%1, %2, %3, %0) <{callee = @_mlir_apfloat_convert_from_int}> : (i32, i32, i1, i64) -> i64
    %5 = "arith.trunci"(%4) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i64
    %6 = "arith.bitcast"(%5) : (i64) -> f64
    "func.return"(%6) : (f64) -> ()
  }) : () -> ()
}) : () -> ()