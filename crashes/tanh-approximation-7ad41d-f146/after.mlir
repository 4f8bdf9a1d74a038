"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 1.19825836E-6 : f32}> : () -> f32
    %1 = "arith.constant"() <{value = 1.18534706E-4 : f32}> : () -> f32
    %2 = "arith.constant"() <{value = 0.00226843474 : f32}> : () -> f32
    %3 = "arith.constant"() <{value = 0.00489352504 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = -2.76076837E-16 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = 2.00018794E-13 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = -8.60467184E-11 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = 5.12229725E-8 : f32}> : () -> f32
    %8 = "arith.constant"() <{value = 1.48572235E-5 : f32}> : () -> f32
    %9 = "arith.constant"() <{value = 6.37261954E-4 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = 0.00489352457 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = 4.000000e-04 : f32}> : () -> f32
    %12 = "arith.constant"() <{value = -7.99881172 : f32}> : () -> f32
    %13 = "arith.constant"() <{value = 7.99881172 : f32}> : () -> f32
    %14 = "arith.cmpf"(%arg0, %13) <{fastmath = #arith.fastmath<none>, predicate = 11 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %15 = "arith.select"(%14, %arg0, %13) : (tensor<i1>, tensor<f32>, f32) -> f32
    %16 = "arith.cmpf"(%15, %12) <{fastmath = #arith.fastmath<none>, predicate = 9 : i64}> : (f32, f32) -> i1
    %17 = "arith.select"(%16, %15, %12) : (i1, f32, f32) -> f32
    %18 = "math.absf"(%arg0) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %19 = "arith.cmpf"(%18, %11) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %20 = "arith.mulf"(%17, %17) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %21 = "math.fma"(%20, %4, %5) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %22 = "math.fma"(%20, %21, %6) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %23 = "math.fma"(%20, %22, %7) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %24 = "math.fma"(%20, %23, %8) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %25 = "math.fma"(%20, %24, %9) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %26 = "math.fma"(%20, %25, %10) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %27 = "arith.mulf"(%17, %26) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %28 = "math.fma"(%20, %0, %1) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %29 = "math.fma"(%20, %28, %2) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %30 = "math.fma"(%20, %29, %3) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %31 = "arith.divf"(%27, %30) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %32 = "arith.select"(%19, %17, %31) : (tensor<i1>, f32, f32) -> f32
    "func.return"(%32) : (f32) -> ()
  }) : () -> ()
}) : () -> ()