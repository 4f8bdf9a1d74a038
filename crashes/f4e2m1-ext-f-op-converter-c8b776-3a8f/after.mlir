"builtin.module"() ({
  "func.func"() <{function_type = (f4E2M1FN) -> f64, sym_name = "f"}> ({
  ^bb0(%arg0: f4E2M1FN):
    %0 = "arith.bitcast"(%arg0) : (f4E2M1FN) -> i4
    %1 = "arith.constant"() <{value = 0 : i4}> : () -> i4
    %2 = "arith.constant"() <{value = 1 : i4}> : () -> i4
    %3 = "arith.constant"() <{value = 2 : i4}> : () -> i4
    %4 = "arith.constant"() <{value = 4 : i4}> : () -> i4
    %5 = "arith.constant"() <{value = 7 : i4}> : () -> i4
    %6 = "arith.andi"(%0, %5) : (i4, i4) -> i4
    %7 = "arith.constant"() <{value = 20 : i32}> : () -> i32
    %8 = "arith.shli"(%6, %3) <{overflowFlags = #arith.overflow<none>}> : (i4, i4) -> i4
    %9 = "arith.cmpi"(%6, %2) <{predicate = 0 : i64}> : (i4, i4) -> i1
    %10 = "arith.select"(%9, %1, %8) : (i1, i4, i4) -> i4
    %11 = "arith.extui"(%10) : (i4) -> i32
    %12 = "arith.shli"(%11, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %13 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %14 = "arith.constant"() <{value = 1073741824 : i32}> : () -> i32
    %15 = "arith.constant"() <{value = 1056964608 : i32}> : () -> i32
    %16 = "arith.cmpi"(%6, %4) <{predicate = 9 : i64}> : (i4, i4) -> i1
    %17 = "arith.select"(%16, %14, %15) : (i1, i32, i32) -> i32
    %18 = "arith.cmpi"(%6, %1) <{predicate = 0 : i64}> : (i4, i4) -> i1
    %19 = "arith.select"(%18, %13, %17) : (i1, i32, i32) -> i32
    %20 = "arith.constant"() <{value = -2147483648 : i32}> : () -> i32
    %21 = "arith.constant"() <{value = -8 : i4}> : () -> i4
    %22 = "arith.cmpi"(%0, %21) <{predicate = 9 : i64}> : (i4, i4) -> i1
    %23 = "arith.select"(%22, %20, %13) : (i1, i32, i32) -> i32
    %24 = "arith.addi"(%12, %19) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %25 = "arith.addi"(%24, %23) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %26 = "arith.bitcast"(%25) : (i32) -> f32
    %27 = "arith.truncf"(%26) : (f32) -> f64
    "func.return"(%27) : (f64) -> ()
  }) : () -> ()
}) : () -> ()