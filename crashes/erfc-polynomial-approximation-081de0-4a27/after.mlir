"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "arith.constant"() <{value = 127 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 23 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 1.270000e+02 : f32}> : () -> f32
    %3 = "arith.constant"() <{value = -1.270000e+02 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = 8.880000e+01 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = -8.780000e+01 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = 0.166666657 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = 0.0416657962 : f32}> : () -> f32
    %8 = "arith.constant"() <{value = 0.00833345205 : f32}> : () -> f32
    %9 = "arith.constant"() <{value = 0.00139819994 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = 1.98756912E-4 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = 2.12194442E-4 : f32}> : () -> f32
    %12 = "arith.constant"() <{value = -0.693359375 : f32}> : () -> f32
    %13 = "arith.constant"() <{value = 1.44269502 : f32}> : () -> f32
    %14 = "arith.constant"() <{value = 0.276978403 : f32}> : () -> f32
    %15 = "arith.constant"() <{value = -0.0927639827 : f32}> : () -> f32
    %16 = "arith.constant"() <{value = -0.166031361 : f32}> : () -> f32
    %17 = "arith.constant"() <{value = 0.164055392 : f32}> : () -> f32
    %18 = "arith.constant"() <{value = -0.0542046614 : f32}> : () -> f32
    %19 = "arith.constant"() <{value = -8.059920e-03 : f32}> : () -> f32
    %20 = "arith.constant"() <{value = 0.00863227434 : f32}> : () -> f32
    %21 = "arith.constant"() <{value = 0.00131355342 : f32}> : () -> f32
    %22 = "arith.constant"() <{value = -0.0012307521 : f32}> : () -> f32
    %23 = "arith.constant"() <{value = -4.01139259E-4 : f32}> : () -> f32
    %24 = "arith.constant"() <{value = true}> : () -> i1
    %25 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %26 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %27 = "arith.constant"() <{value = 5.000000e-01 : f32}> : () -> f32
    %28 = "arith.constant"() <{value = -4.000000e+00 : f32}> : () -> f32
    %29 = "arith.constant"() <{value = -2.000000e+00 : f32}> : () -> f32
    %30 = "arith.constant"() <{value = 2.000000e+00 : f32}> : () -> f32
    %31 = "arith.constant"() <{value = 0x7F800000 : f32}> : () -> f32
    %32 = "arith.constant"() <{value = 10.0546875 : f32}> : () -> f32
    %33 = "math.absf"(%arg0) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %34 = "arith.addf"(%33, %30) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32) -> tensor<f32>
    %35 = "arith.divf"(%26, %34) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>) -> f32
    %36 = "math.fma"(%28, %35, %26) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %37 = "arith.addf"(%36, %26) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %38 = "math.fma"(%37, %29, %33) <{fastmath = #arith.fastmath<none>}> : (f32, f32, tensor<f32>) -> f32
    %39 = "arith.negf"(%33) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %40 = "math.fma"(%39, %36, %38) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, f32, f32) -> tensor<f32>
    %41 = "math.fma"(%35, %40, %36) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>, f32) -> f32
    %42 = "math.fma"(%23, %41, %22) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %43 = "math.fma"(%42, %41, %21) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %44 = "math.fma"(%43, %41, %20) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %45 = "math.fma"(%44, %41, %19) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %46 = "math.fma"(%45, %41, %18) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %47 = "math.fma"(%46, %41, %17) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %48 = "math.fma"(%47, %41, %16) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %49 = "math.fma"(%48, %41, %15) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %50 = "math.fma"(%49, %41, %14) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %51 = "math.fma"(%30, %33, %26) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>, f32) -> f32
    %52 = "arith.divf"(%26, %51) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %53 = "math.fma"(%50, %52, %52) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %54 = "arith.negf"(%33) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %55 = "math.fma"(%53, %54, %27) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>, f32) -> f32
    %56 = "arith.subf"(%50, %53) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %57 = "math.fma"(%55, %30, %56) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %58 = "math.fma"(%57, %52, %53) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %59 = "arith.mulf"(%33, %33) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %60 = "arith.negf"(%59) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %61 = "arith.cmpf"(%60, %5) <{fastmath = #arith.fastmath<none>, predicate = 10 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %62 = "arith.select"(%61, %60, %5) : (tensor<i1>, tensor<f32>, f32) -> f32
    %63 = "arith.cmpf"(%62, %4) <{fastmath = #arith.fastmath<none>, predicate = 12 : i64}> : (f32, f32) -> i1
    %64 = "arith.select"(%63, %62, %4) : (i1, f32, f32) -> f32
    %65 = "math.fma"(%64, %13, %27) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %66 = "math.floor"(%65) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %67 = "arith.cmpf"(%66, %3) <{fastmath = #arith.fastmath<none>, predicate = 10 : i64}> : (f32, f32) -> i1
    %68 = "arith.select"(%67, %66, %3) : (i1, f32, f32) -> f32
    %69 = "arith.cmpf"(%68, %2) <{fastmath = #arith.fastmath<none>, predicate = 12 : i64}> : (f32, f32) -> i1
    %70 = "arith.select"(%69, %68, %2) : (i1, f32, f32) -> f32
    %71 = "math.fma"(%12, %70, %64) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %72 = "math.fma"(%11, %70, %71) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %73 = "math.fma"(%72, %10, %9) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %74 = "math.fma"(%73, %72, %8) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %75 = "math.fma"(%74, %72, %7) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %76 = "math.fma"(%75, %72, %6) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %77 = "math.fma"(%76, %72, %27) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %78 = "arith.mulf"(%72, %72) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %79 = "math.fma"(%77, %78, %72) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %80 = "arith.addf"(%79, %26) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %81 = "arith.fptosi"(%70) : (f32) -> i32
    %82 = "arith.addi"(%81, %0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %83 = "arith.shli"(%82, %1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %84 = "arith.bitcast"(%83) : (i32) -> f32
    %85 = "arith.mulf"(%80, %84) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %86 = "arith.negf"(%33) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>) -> tensor<f32>
    %87 = "math.fma"(%86, %33, %59) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %88 = "arith.mulf"(%58, %85) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %89 = "arith.mulf"(%88, %87) <{fastmath = #arith.fastmath<none>}> : (f32, tensor<f32>) -> f32
    %90 = "math.fma"(%58, %85, %89) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %91 = "arith.cmpf"(%33, %31) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %92 = "arith.xori"(%91, %24) : (tensor<i1>, i1) -> tensor<i1>
    %93 = "arith.addf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %94 = "arith.select"(%92, %93, %90) : (tensor<i1>, tensor<f32>, f32) -> f32
    %95 = "arith.cmpf"(%33, %32) <{fastmath = #arith.fastmath<none>, predicate = 2 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %96 = "arith.select"(%95, %25, %94) : (tensor<i1>, f32, f32) -> f32
    %97 = "arith.cmpf"(%arg0, %25) <{fastmath = #arith.fastmath<none>, predicate = 4 : i64}> : (tensor<f32>, f32) -> tensor<i1>
    %98 = "arith.subf"(%30, %96) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %99 = "arith.select"(%97, %98, %96) : (tensor<i1>, f32, f32) -> f32
    "func.return"(%99) : (f32) -> ()
  }) : () -> ()
}) : () -> ()