"builtin.module"() ({
  "func.func"() <{function_type = (i16, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i16, %arg1: i8):
    %0 = "arith.extui"(%arg1) : (i8) -> i32
    %1 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    %4 = "arith.constant"() <{value = 30 : i32}> : () -> i32
    %5 = "arith.constant"() <{value = 32 : i32}> : () -> i32
    %6:2 = "arith.mulsi_extended"(%arg0, %arg0) : (i16, i16) -> (i16, i16)
    %7 = "arith.cmpi"(%0, %5) <{predicate = 5 : i64}> : (i32, i32) -> i1
    %8 = "arith.cmpi"(%0, %5) <{predicate = 4 : i64}> : (i32, i32) -> i1
    %9 = "arith.subi"(%5, %0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %10 = "arith.subi"(%0, %5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %11 = "arith.select"(%7, %1, %9) : (i1, i32, i32) -> i32
    %12 = "arith.select"(%7, %10, %1) : (i1, i32, i32) -> i32
    %13 = "arith.subi"(%0, %2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %14 = "arith.shli"(%2, %13) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %15 = "arith.select"(%8, %1, %14) : (i1, i32, i32) -> i32
    %16 = "arith.addi"(%6#0, %15) <{overflowFlags = #arith.overflow<none>}> : (i16, i32) -> i16
    %17 = "arith.cmpi"(%6#0, %16) <{predicate = 8 : i64}> : (i16, i16) -> i1
    %18 = "arith.extui"(%17) : (i1) -> i32
    %19 = "arith.addi"(%6#1, %18) <{overflowFlags = #arith.overflow<none>}> : (i16, i32) -> i16
    %20 = "arith.subi"(%12, %2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %21 = "arith.shli"(%2, %20) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %22 = "arith.select"(%8, %21, %1) : (i1, i32, i32) -> i32
    %23 = "arith.addi"(%19, %22) <{overflowFlags = #arith.overflow<none>}> : (i16, i32) -> i16
    %24 = "arith.shli"(%23, %11) <{overflowFlags = #arith.overflow<none>}> : (i16, i32) -> i16
    %25 = "arith.shrsi"(%24, %12) : (i16, i32) -> i16
    %26 = "arith.shrui"(%16, %0) : (i16, i32) -> i16
    %27 = "arith.select"(%7, %1, %26) : (i1, i32, i16) -> i16
    %28 = "arith.addi"(%27, %25) <{overflowFlags = #arith.overflow<none>}> : (i16, i16) -> i16
    %29 = "arith.trunci"(%28) <{overflowFlags = #arith.overflow<none>}> : (i16) -> i16
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()