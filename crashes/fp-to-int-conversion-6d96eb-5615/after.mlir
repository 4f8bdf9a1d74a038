"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i1, i64) -> i64, sym_name = "_mlir_apfloat_convert_to_int", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> i64, sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "arith.bitcast"(%arg0) : (f32) -> i32
    %1 = "arith.extui"(%0) : (i32) -> i64
    %2 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 64 : i32}> : () -> i32
    %4 = "arith.constant"() <{value = false}> : () -> i1
    %5 = "func.call"(%2, %3, %4, %1) <{callee = @_mlir_apfloat_convert_to_int}> : (i32, i32, i1, i64) -> i64
    %6 = "arith.trunci"(%5) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i64
    "func.return"(%6) : (i64) -> ()
  }) : () -> ()
}) : () -> ()