"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = -2.59630184E-7 : f32}> : () -> f32
    %3 = "arith.constant"() <{value = 2.47562348E-5 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = -0.00138883304 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = 0.0416666418 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = -5.000000e-01 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = -2.50293279E-8 : f32}> : () -> f32
    %8 = "arith.constant"() <{value = 2.76001265E-6 : f32}> : () -> f32
    %9 = "arith.constant"() <{value = -1.98426045E-4 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = 0.00833334774 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = -0.166666672 : f32}> : () -> f32
    %12 = "arith.constant"() <{value = -1.000000e+00 : f32}> : () -> f32
    %13 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %14 = "arith.constant"() <{value = 0.636619746 : f32}> : () -> f32
    %15 = "arith.constant"() <{value = 1.57079637 : f32}> : () -> f32
    %16 = "arith.mulf"(%arg0, %14) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %17 = "math.floor"(%16) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %18 = "arith.mulf"(%17, %15) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %19 = "arith.subf"(%arg0, %18) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = "arith.fptosi"(%17) : (tensor<f32>) -> i32
    %21 = "arith.andi"(%20, %1) : (i32, i32) -> i32
    %22 = "arith.cmpi"(%21, %0) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %23 = "arith.cmpi"(%21, %1) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %24 = "arith.ori"(%22, %23) : (i1, i1) -> i1
    %25 = "arith.cmpi"(%21, %0) <{predicate = 4 : i64}> : (i32, i32) -> i1
    %26 = "arith.mulf"(%19, %19) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %27 = "arith.select"(%24, %13, %19) : (i1, f32, tensor<f32>) -> tensor<f32>
    %28 = "arith.select"(%24, %6, %11) : (i1, f32, f32) -> f32
    %29 = "arith.select"(%24, %5, %10) : (i1, f32, f32) -> f32
    %30 = "arith.select"(%24, %4, %9) : (i1, f32, f32) -> f32
    %31 = "arith.select"(%24, %3, %8) : (i1, f32, f32) -> f32
    %32 = "arith.select"(%24, %2, %7) : (i1, f32, f32) -> f32
    %33 = "math.fma"(%26, %32, %31) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32, f32) -> tensor<f32>
    %34 = "math.fma"(%26, %33, %30) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %35 = "math.fma"(%26, %34, %29) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %36 = "math.fma"(%26, %35, %28) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %37 = "math.fma"(%26, %36, %13) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, f32) -> tensor<f32>
    %38 = "arith.mulf"(%27, %37) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %39 = "arith.mulf"(%38, %12) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> f32
    %40 = "arith.select"(%25, %39, %38) : (i1, f32, tensor<f32>) -> tensor<f32>
    "func.return"(%40) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()