"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 1.57079637 : f32}> : () -> f32
    %1 = "arith.constant"() <{value = 0.785398185 : f32}> : () -> f32
    %2 = "arith.constant"() <{value = 194.550659 : f32}> : () -> f32
    %3 = "arith.constant"() <{value = 485.390411 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = 432.881073 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = 165.027008 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = 24.8584652 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = -64.8502197 : f32}> : () -> f32
    %8 = "arith.constant"() <{value = -122.886665 : f32}> : () -> f32
    %9 = "arith.constant"() <{value = -75.0085601 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = -16.1575375 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = -0.875060856 : f32}> : () -> f32
    %12 = "arith.constant"() <{value = 2.41421366 : f32}> : () -> f32
    %13 = "arith.constant"() <{value = 6.600000e-01 : f32}> : () -> f32
    %14 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %15 = "math.absf"(%arg0) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %16 = "arith.cmpf"(%15, %13) <{fastmath = #arith.fastmath<none>, predicate = 2 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %17 = "arith.addf"(%15, %14) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %18 = "arith.subf"(%15, %14) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %19 = "arith.select"(%16, %18, %15) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = "arith.select"(%16, %17, %14) : (tensor<i1>, tensor<f32>, f32) -> f32
    %21 = "arith.cmpf"(%15, %12) <{fastmath = #arith.fastmath<none>, predicate = 2 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %22 = "arith.select"(%21, %14, %19) : (tensor<i1>, f32, tensor<f32>) -> tensor<f32>
    %23 = "arith.select"(%21, %15, %20) : (tensor<i1>, tensor<f32>, f32) -> f32
    %24 = "arith.divf"(%22, %23) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %25 = "arith.mulf"(%24, %24) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %26 = "math.fma"(%25, %11, %10) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32, f32) -> tensor<f32>
    %27 = "math.fma"(%25, %26, %9) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %28 = "math.fma"(%25, %27, %8) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %29 = "math.fma"(%25, %28, %7) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %30 = "arith.mulf"(%29, %25) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %31 = "math.fma"(%25, %6, %5) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32, f32) -> tensor<f32>
    %32 = "math.fma"(%25, %31, %4) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %33 = "math.fma"(%25, %32, %3) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %34 = "math.fma"(%25, %33, %2) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %35 = "arith.divf"(%30, %34) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %36 = "math.fma"(%35, %24, %24) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %37 = "arith.addf"(%36, %1) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> f32
    %38 = "arith.select"(%16, %37, %36) : (tensor<i1>, f32, tensor<f32>) -> tensor<f32>
    %39 = "arith.subf"(%0, %36) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>) -> f32
    %40 = "arith.select"(%21, %39, %38) : (tensor<i1>, f32, tensor<f32>) -> tensor<f32>
    %41 = "math.copysign"(%40, %arg0) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "func.return"(%41) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()