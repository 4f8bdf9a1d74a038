"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %1 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %2 = "arith.constant"() <{value = 1.12837911 : f32}> : () -> f32
    %3 = "arith.constant"() <{value = -0.523018539 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = 0.209741712 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = 0.0258146804 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = 1.12750685 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = -0.364721417 : f32}> : () -> f32
    %8 = "arith.constant"() <{value = 0.118407398 : f32}> : () -> f32
    %9 = "arith.constant"() <{value = 0.0370645523 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = -0.00330093061 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = 0.00351961935 : f32}> : () -> f32
    %12 = "arith.constant"() <{value = -0.00141373626 : f32}> : () -> f32
    %13 = "arith.constant"() <{value = 2.53447099E-4 : f32}> : () -> f32
    %14 = "arith.constant"() <{value = -1.71048032E-5 : f32}> : () -> f32
    %15 = "arith.constant"() <{value = -0.463513821 : f32}> : () -> f32
    %16 = "arith.constant"() <{value = 0.519230127 : f32}> : () -> f32
    %17 = "arith.constant"() <{value = -0.131808966 : f32}> : () -> f32
    %18 = "arith.constant"() <{value = 0.0739796459 : f32}> : () -> f32
    %19 = "arith.constant"() <{value = -3.276070e-01 : f32}> : () -> f32
    %20 = "arith.constant"() <{value = 0.448369086 : f32}> : () -> f32
    %21 = "arith.constant"() <{value = -0.0883462652 : f32}> : () -> f32
    %22 = "arith.constant"() <{value = 0.0572442785 : f32}> : () -> f32
    %23 = "arith.constant"() <{value = -2.0606916 : f32}> : () -> f32
    %24 = "arith.constant"() <{value = 1.62705934 : f32}> : () -> f32
    %25 = "arith.constant"() <{value = -0.583389878 : f32}> : () -> f32
    %26 = "arith.constant"() <{value = 0.0821908935 : f32}> : () -> f32
    %27 = "arith.constant"() <{value = 8.000000e-01 : f32}> : () -> f32
    %28 = "arith.constant"() <{value = 2.000000e+00 : f32}> : () -> f32
    %29 = "arith.constant"() <{value = 3.750000e+00 : f32}> : () -> f32
    %30 = "arith.cmpf"(%arg0, %0) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %31 = "arith.negf"(%arg0) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %32 = "arith.select"(%30, %31, %arg0) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %33 = "arith.cmpf"(%32, %27) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %34 = "arith.select"(%33, %2, %6) : (tensor<i1>, f32, f32) -> f32
    %35 = "arith.select"(%33, %15, %19) : (tensor<i1>, f32, f32) -> f32
    %36 = "arith.select"(%33, %3, %7) : (tensor<i1>, f32, f32) -> f32
    %37 = "arith.select"(%33, %16, %20) : (tensor<i1>, f32, f32) -> f32
    %38 = "arith.select"(%33, %4, %8) : (tensor<i1>, f32, f32) -> f32
    %39 = "arith.select"(%33, %17, %21) : (tensor<i1>, f32, f32) -> f32
    %40 = "arith.select"(%33, %5, %9) : (tensor<i1>, f32, f32) -> f32
    %41 = "arith.select"(%33, %18, %22) : (tensor<i1>, f32, f32) -> f32
    %42 = "arith.cmpf"(%32, %28) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %43 = "arith.select"(%42, %0, %10) : (tensor<i1>, f32, f32) -> f32
    %44 = "arith.select"(%42, %34, %11) : (tensor<i1>, f32, f32) -> f32
    %45 = "arith.select"(%42, %35, %23) : (tensor<i1>, f32, f32) -> f32
    %46 = "arith.select"(%42, %36, %12) : (tensor<i1>, f32, f32) -> f32
    %47 = "arith.select"(%42, %37, %24) : (tensor<i1>, f32, f32) -> f32
    %48 = "arith.select"(%42, %38, %13) : (tensor<i1>, f32, f32) -> f32
    %49 = "arith.select"(%42, %39, %25) : (tensor<i1>, f32, f32) -> f32
    %50 = "arith.select"(%42, %40, %14) : (tensor<i1>, f32, f32) -> f32
    %51 = "arith.select"(%42, %41, %26) : (tensor<i1>, f32, f32) -> f32
    %52 = "arith.select"(%42, %0, %1) : (tensor<i1>, f32, f32) -> f32
    %53 = "arith.cmpf"(%32, %29) <{fastmath = #arith.fastmath<none>, predicate = 11 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %54 = "math.fma"(%32, %50, %48) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32, f32) -> tensor<f32>
    %55 = "math.fma"(%32, %54, %46) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %56 = "math.fma"(%32, %55, %44) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %57 = "math.fma"(%32, %56, %43) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %58 = "math.fma"(%32, %51, %49) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32, f32) -> tensor<f32>
    %59 = "math.fma"(%32, %58, %47) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %60 = "math.fma"(%32, %59, %45) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %61 = "math.fma"(%32, %60, %1) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %62 = "arith.divf"(%57, %61) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %63 = "arith.addf"(%52, %62) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>) -> f32
    %64 = "arith.select"(%53, %63, %1) : (tensor<i1>, f32, f32) -> f32
    %65 = "arith.negf"(%64) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %66 = "arith.select"(%30, %65, %64) : (tensor<i1>, f32, f32) -> f32
    "func.return"(%66) : (f32) -> ()
  }) : () -> ()
}) : () -> ()