"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 0.693147182 : f32}> : () -> f32
    %1 = "arith.constant"() <{value = -2139095041 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 1056964608 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 1.260000e+02 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = 0.333333313 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = -0.24999994 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = 0.200007141 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = -0.166680574 : f32}> : () -> f32
    %8 = "arith.constant"() <{value = 0.142493233 : f32}> : () -> f32
    %9 = "arith.constant"() <{value = -0.12420141 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = 0.116769984 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = -0.115146101 : f32}> : () -> f32
    %12 = "arith.constant"() <{value = 0.0703768358 : f32}> : () -> f32
    %13 = "arith.constant"() <{value = 0.707106769 : f32}> : () -> f32
    %14 = "arith.constant"() <{value = 0x7FC00000 : f32}> : () -> f32
    %15 = "arith.constant"() <{value = 0x7F800000 : f32}> : () -> f32
    %16 = "arith.constant"() <{value = 0xFF800000 : f32}> : () -> f32
    %17 = "arith.constant"() <{value = 1.17549435E-38 : f32}> : () -> f32
    %18 = "arith.constant"() <{value = -5.000000e-01 : f32}> : () -> f32
    %19 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %20 = "arith.constant"() <{value = 127 : i32}> : () -> i32
    %21 = "arith.constant"() <{value = 23 : i32}> : () -> i32
    %22 = "arith.constant"() <{value = 1.270000e+02 : f32}> : () -> f32
    %23 = "arith.constant"() <{value = -1.270000e+02 : f32}> : () -> f32
    %24 = "arith.constant"() <{value = 8.880000e+01 : f32}> : () -> f32
    %25 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %26 = "arith.constant"() <{value = -1.000000e+00 : f32}> : () -> f32
    %27 = "arith.constant"() <{value = 5.000000e-01 : f32}> : () -> f32
    %28 = "arith.constant"() <{value = 1.44269502 : f32}> : () -> f32
    %29 = "arith.constant"() <{value = -0.693359375 : f32}> : () -> f32
    %30 = "arith.constant"() <{value = 2.12194442E-4 : f32}> : () -> f32
    %31 = "arith.constant"() <{value = 1.98756912E-4 : f32}> : () -> f32
    %32 = "arith.constant"() <{value = 0.00139819994 : f32}> : () -> f32
    %33 = "arith.constant"() <{value = 0.00833345205 : f32}> : () -> f32
    %34 = "arith.constant"() <{value = 0.0416657962 : f32}> : () -> f32
    %35 = "arith.constant"() <{value = 0.166666657 : f32}> : () -> f32
    %36 = "arith.constant"() <{value = -8.780000e+01 : f32}> : () -> f32
    %37 = "arith.cmpf"(%arg0, %36) <{fastmath = #arith.fastmath<none>, predicate = 10 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %38 = "arith.select"(%37, %arg0, %36) : (tensor<i1>, tensor<f32>, f32) -> f32
    %39 = "arith.cmpf"(%38, %24) <{fastmath = #arith.fastmath<none>, predicate = 12 : i64}> : (f32, f32) -> i1
    %40 = "arith.select"(%39, %38, %24) : (i1, f32, f32) -> f32
    %41 = "math.fma"(%40, %28, %27) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %42 = "math.floor"(%41) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %43 = "arith.cmpf"(%42, %23) <{fastmath = #arith.fastmath<none>, predicate = 10 : i64}> : (f32, f32) -> i1
    %44 = "arith.select"(%43, %42, %23) : (i1, f32, f32) -> f32
    %45 = "arith.cmpf"(%44, %22) <{fastmath = #arith.fastmath<none>, predicate = 12 : i64}> : (f32, f32) -> i1
    %46 = "arith.select"(%45, %44, %22) : (i1, f32, f32) -> f32
    %47 = "math.fma"(%29, %46, %40) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %48 = "math.fma"(%30, %46, %47) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %49 = "math.fma"(%48, %31, %32) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %50 = "math.fma"(%49, %48, %33) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %51 = "math.fma"(%50, %48, %34) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %52 = "math.fma"(%51, %48, %35) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %53 = "math.fma"(%52, %48, %27) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %54 = "arith.mulf"(%48, %48) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %55 = "math.fma"(%53, %54, %48) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %56 = "arith.addf"(%55, %25) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %57 = "arith.fptosi"(%46) : (f32) -> i32
    %58 = "arith.addi"(%57, %20) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %59 = "arith.shli"(%58, %21) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %60 = "arith.bitcast"(%59) : (i32) -> f32
    %61 = "arith.mulf"(%56, %60) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %62 = "arith.cmpf"(%61, %25) <{fastmath = #arith.fastmath<none>, predicate = 8 : i64}> : (f32, f32) -> tensor<i1>
    %63 = "arith.subf"(%61, %25) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> tensor<f32>
    %64 = "arith.cmpf"(%63, %26) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %65 = "arith.cmpf"(%61, %17) <{fastmath = #arith.fastmath<none>, predicate = 9 : i64}> : (f32, f32) -> tensor<i1>
    %66 = "arith.select"(%65, %61, %17) : (tensor<i1>, f32, f32) -> f32
    %67 = "arith.bitcast"(%66) : (f32) -> i32
    %68 = "arith.andi"(%67, %1) : (i32, i32) -> i32
    %69 = "arith.ori"(%68, %2) : (i32, i32) -> i32
    %70 = "arith.bitcast"(%69) : (i32) -> f32
    %71 = "arith.bitcast"(%66) : (f32) -> i32
    %72 = "arith.shrui"(%71, %21) : (i32, i32) -> i32
    %73 = "arith.sitofp"(%72) : (i32) -> f32
    %74 = "arith.subf"(%73, %3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %75 = "arith.cmpf"(%70, %13) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    %76 = "arith.select"(%75, %70, %19) : (i1, f32, f32) -> f32
    %77 = "arith.subf"(%70, %25) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %78 = "arith.select"(%75, %25, %19) : (i1, f32, f32) -> f32
    %79 = "arith.subf"(%74, %78) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %80 = "arith.addf"(%77, %76) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %81 = "arith.mulf"(%80, %80) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %82 = "arith.mulf"(%81, %80) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %83 = "math.fma"(%12, %80, %11) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %84 = "math.fma"(%9, %80, %8) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %85 = "math.fma"(%6, %80, %5) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %86 = "math.fma"(%83, %80, %10) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %87 = "math.fma"(%84, %80, %7) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %88 = "math.fma"(%85, %80, %4) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %89 = "math.fma"(%86, %82, %87) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %90 = "math.fma"(%89, %82, %88) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %91 = "arith.mulf"(%90, %82) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %92 = "math.fma"(%18, %81, %91) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %93 = "arith.addf"(%80, %92) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %94 = "math.fma"(%79, %0, %93) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %95 = "arith.cmpf"(%61, %19) <{fastmath = #arith.fastmath<none>, predicate = 11 : i64}> : (f32, f32) -> tensor<i1>
    %96 = "arith.cmpf"(%61, %19) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> tensor<i1>
    %97 = "arith.cmpf"(%61, %15) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> tensor<i1>
    %98 = "arith.select"(%97, %15, %94) : (tensor<i1>, f32, f32) -> f32
    %99 = "arith.select"(%95, %14, %98) : (tensor<i1>, f32, f32) -> f32
    %100 = "arith.select"(%96, %16, %99) : (tensor<i1>, f32, f32) -> f32
    %101 = "arith.cmpf"(%100, %61) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> tensor<i1>
    %102 = "arith.divf"(%arg0, %100) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %103 = "arith.mulf"(%63, %102) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %104 = "arith.select"(%101, %61, %103) : (tensor<i1>, f32, tensor<f32>) -> tensor<f32>
    %105 = "arith.select"(%64, %26, %104) : (tensor<i1>, f32, tensor<f32>) -> tensor<f32>
    %106 = "arith.select"(%62, %arg0, %105) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    "func.return"(%106) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()