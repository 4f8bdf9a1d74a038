"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 4 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 8 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 709965728 : i32}> : () -> i32
    %4 = "arith.constant"() <{value = 0.333333343 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = 2.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %7 = "math.absf"(%arg0) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %8 = "arith.bitcast"(%7) : (tensor<f32>) -> i32
    %9 = "arith.shrsi"(%8, %0) : (i32, i32) -> i32
    %10 = "arith.shrsi"(%8, %1) : (i32, i32) -> i32
    %11 = "arith.addi"(%9, %10) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %12 = "arith.shrsi"(%11, %1) : (i32, i32) -> i32
    %13 = "arith.addi"(%11, %12) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %14 = "arith.shrsi"(%13, %2) : (i32, i32) -> i32
    %15 = "arith.addi"(%13, %14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %16 = "arith.addi"(%15, %3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %17 = "arith.bitcast"(%16) : (i32) -> f32
    %18 = "arith.mulf"(%17, %17) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %19 = "arith.mulf"(%17, %5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %20 = "arith.divf"(%7, %18) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %21 = "arith.addf"(%19, %20) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>) -> f32
    %22 = "arith.mulf"(%21, %4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %23 = "arith.mulf"(%22, %22) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %24 = "arith.mulf"(%22, %5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %25 = "arith.divf"(%7, %23) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %26 = "arith.addf"(%24, %25) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>) -> f32
    %27 = "arith.mulf"(%26, %4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %28 = "arith.cmpf"(%7, %6) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %29 = "arith.select"(%28, %6, %27) : (tensor<i1>, f32, f32) -> f32
    %30 = "math.copysign"(%29, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>) -> f32
    "func.return"(%30) : (f32) -> ()
  }) : () -> ()
}) : () -> ()