"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2x2xf64>) -> tensor<1x1x2x2xf64>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x2x2xf64>):
    %0 = "arith.constant"() <{value = dense<0.000000e+00> : tensor<1xf64>}> : () -> tensor<1xf64>
    %1 = "arith.constant"() <{value = 0.000000e+00 : f64}> : () -> f64
    %2 = "tensor.pad"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 1, 0, 0>, static_low = array<i64: 0, 0, 0, 0>}> ({
    ^bb0(%arg8: index, %arg9: index, %arg10: index, %arg11: index):
      "tensor.yield"(%1) : (f64) -> ()
    }) : (tensor<1x2x2x2xf64>) -> tensor<1x3x2x2xf64>
    %3 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %4 = "tensor.empty"() : () -> tensor<1x1x2x2xf32>
    %5 = "linalg.fill"(%3, %4) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg6: f32, %arg7: f32):
      "linalg.yield"(%arg6) : (f32) -> ()
    }) : (f32, tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32>
    %6 = "tensor.empty"() : () -> tensor<3x1xf32>
    %7 = "linalg.pooling_nhwc_sum"(%2, %6, %5) <{dilations = dense<1> : vector<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<1> : vector<2xi64>}> ({
    ^bb0(%arg3: f64, %arg4: f32, %arg5: f32):
      %40 = "arith.truncf"(%arg3) : (f64) -> f32
      %41 = "arith.addf"(%arg5, %40) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%41) : (f32) -> ()
    }) : (tensor<1x3x2x2xf64>, tensor<3x1xf32>, tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32>
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    %9 = "tensor.dim"(%7, %8) : (tensor<1x1x2x2xf32>, index) -> index
    %10 = "arith.constant"() <{value = 2 : index}> : () -> index
    %11 = "tensor.dim"(%7, %10) : (tensor<1x1x2x2xf32>, index) -> index
    %12 = "arith.constant"() <{value = 1 : index}> : () -> index
    %13 = "arith.subi"(%9, %12) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %14 = "arith.subi"(%11, %12) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %15 = "tensor.empty"() : () -> tensor<1x1x2x2xf64>
    %16 = "linalg.generic"(%7, %15) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: f32, %arg2: f64):
      %17 = "arith.constant"() <{value = 0 : index}> : () -> index
      %18 = "arith.constant"() <{value = 1 : index}> : () -> index
      %19 = "arith.constant"() <{value = 3 : index}> : () -> index
      %20 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %21 = "arith.subi"(%13, %20) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %22 = "arith.muli"(%20, %18) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %23 = "arith.muli"(%21, %18) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %24 = "arith.constant"() <{value = 1 : index}> : () -> index
      %25 = "arith.subi"(%23, %24) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %26 = "arith.minsi"(%25, %17) : (index, index) -> index
      %27 = "arith.addi"(%19, %26) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %28 = "arith.maxsi"(%12, %27) : (index, index) -> index
      %29 = "arith.constant"() <{value = 1 : index}> : () -> index
      %30 = "arith.constant"() <{value = 1 : index}> : () -> index
      %31 = "linalg.index"() <{dim = 2 : i64}> : () -> index
      %32 = "arith.subi"(%14, %31) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %33 = "arith.muli"(%31, %29) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %34 = "arith.muli"(%32, %29) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %35 = "arith.maxsi"(%12, %30) : (index, index) -> index
      %36 = "arith.muli"(%28, %35) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %37 = "arith.index_cast"(%36) : (index) -> i32
      %38 = "arith.sitofp"(%37) : (i32) -> f32
      %39 = "arith.divf"(%arg1, %38) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%39) : (f32) -> ()
    }) : (tensor<1x1x2x2xf32>, tensor<1x1x2x2xf64>) -> tensor<1x1x2x2xf64>
    "func.return"(%16) : (tensor<1x1x2x2xf64>) -> ()
  }) : () -> ()
}) : () -> ()