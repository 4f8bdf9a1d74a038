"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 1.44269502 : f32}> : () -> f32
    %1 = "arith.constant"() <{value = 23 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = -2139095041 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 1056964608 : i32}> : () -> i32
    %4 = "arith.constant"() <{value = 1.260000e+02 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = -5.000000e-01 : f32}> : () -> f32
    %8 = "arith.constant"() <{value = 1.17549435E-38 : f32}> : () -> f32
    %9 = "arith.constant"() <{value = 0xFF800000 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = 0x7F800000 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = 0x7FC00000 : f32}> : () -> f32
    %12 = "arith.constant"() <{value = 0.707106769 : f32}> : () -> f32
    %13 = "arith.constant"() <{value = 0.0703768358 : f32}> : () -> f32
    %14 = "arith.constant"() <{value = -0.115146101 : f32}> : () -> f32
    %15 = "arith.constant"() <{value = 0.116769984 : f32}> : () -> f32
    %16 = "arith.constant"() <{value = -0.12420141 : f32}> : () -> f32
    %17 = "arith.constant"() <{value = 0.142493233 : f32}> : () -> f32
    %18 = "arith.constant"() <{value = -0.166680574 : f32}> : () -> f32
    %19 = "arith.constant"() <{value = 0.200007141 : f32}> : () -> f32
    %20 = "arith.constant"() <{value = -0.24999994 : f32}> : () -> f32
    %21 = "arith.constant"() <{value = 0.333333313 : f32}> : () -> f32
    %22 = "arith.cmpf"(%arg0, %8) <{fastmath = #arith.fastmath<none>, predicate = 9 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %23 = "arith.select"(%22, %arg0, %8) : (tensor<i1>, tensor<f32>, f32) -> f32
    %24 = "arith.bitcast"(%23) : (f32) -> i32
    %25 = "arith.andi"(%24, %2) : (i32, i32) -> i32
    %26 = "arith.ori"(%25, %3) : (i32, i32) -> i32
    %27 = "arith.bitcast"(%26) : (i32) -> f32
    %28 = "arith.bitcast"(%23) : (f32) -> i32
    %29 = "arith.shrui"(%28, %1) : (i32, i32) -> i32
    %30 = "arith.sitofp"(%29) : (i32) -> f32
    %31 = "arith.subf"(%30, %4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %32 = "arith.cmpf"(%27, %12) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    %33 = "arith.select"(%32, %27, %5) : (i1, f32, f32) -> f32
    %34 = "arith.subf"(%27, %6) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %35 = "arith.select"(%32, %6, %5) : (i1, f32, f32) -> f32
    %36 = "arith.subf"(%31, %35) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %37 = "arith.addf"(%34, %33) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %38 = "arith.mulf"(%37, %37) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %39 = "arith.mulf"(%38, %37) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %40 = "math.fma"(%13, %37, %14) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %41 = "math.fma"(%16, %37, %17) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %42 = "math.fma"(%19, %37, %20) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %43 = "math.fma"(%40, %37, %15) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %44 = "math.fma"(%41, %37, %18) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %45 = "math.fma"(%42, %37, %21) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %46 = "math.fma"(%43, %39, %44) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %47 = "math.fma"(%46, %39, %45) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %48 = "arith.mulf"(%47, %39) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %49 = "math.fma"(%7, %38, %48) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %50 = "arith.addf"(%37, %49) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %51 = "math.fma"(%50, %0, %36) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %52 = "arith.cmpf"(%arg0, %5) <{fastmath = #arith.fastmath<none>, predicate = 11 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %53 = "arith.cmpf"(%arg0, %5) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %54 = "arith.cmpf"(%arg0, %10) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %55 = "arith.select"(%54, %10, %51) : (tensor<i1>, f32, f32) -> f32
    %56 = "arith.select"(%52, %11, %55) : (tensor<i1>, f32, f32) -> f32
    %57 = "arith.select"(%53, %9, %56) : (tensor<i1>, f32, f32) -> f32
    "func.return"(%57) : (f32) -> ()
  }) : () -> ()
}) : () -> ()