"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1xf32>) -> tensor<?x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1xf32>):
    %0 = "tensor.empty"() : () -> tensor<1x1x1xf32>
    %1 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %2 = "linalg.fill"(%1, %0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg7: f32, %arg8: f32):
      "linalg.yield"(%arg7) : (f32) -> ()
    }) : (f32, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %3 = "tensor.empty"() : () -> tensor<1x1x1xf32>
    %4 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %5 = "linalg.fill"(%4, %3) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg5: f32, %arg6: f32):
      "linalg.yield"(%arg5) : (f32) -> ()
    }) : (f32, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 1 : index}> : () -> index
    %8 = "arith.constant"() <{value = 2 : index}> : () -> index
    %9 = "arith.constant"() <{value = 1 : index}> : () -> index
    %10 = "arith.constant"() <{value = 6.28318548 : f32}> : () -> f32
    %11 = "arith.index_castui"(%7) : (index) -> i32
    %12 = "arith.uitofp"(%11) : (i32) -> f32
    %13 = "arith.index_castui"(%9) : (index) -> i32
    %14 = "arith.uitofp"(%13) : (i32) -> f32
    %15:2 = "linalg.generic"(%arg0, %arg0, %2, %5) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 2>}> ({
    ^bb0(%arg1: f32, %arg2: f32, %arg3: f32, %arg4: f32):
      %16 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %17 = "linalg.index"() <{dim = 2 : i64}> : () -> index
      %18 = "linalg.index"() <{dim = 3 : i64}> : () -> index
      %19 = "linalg.index"() <{dim = 4 : i64}> : () -> index
      %20 = "index.mul"(%18, %16) : (index, index) -> index
      %21 = "index.mul"(%19, %17) : (index, index) -> index
      %22 = "index.remu"(%20, %7) : (index, index) -> index
      %23 = "index.remu"(%21, %9) : (index, index) -> index
      %24 = "arith.index_castui"(%22) : (index) -> i32
      %25 = "arith.uitofp"(%24) : (i32) -> f32
      %26 = "arith.index_castui"(%23) : (index) -> i32
      %27 = "arith.uitofp"(%26) : (i32) -> f32
      %28 = "arith.divf"(%25, %12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %29 = "arith.divf"(%27, %14) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %30 = "arith.addf"(%28, %29) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %31 = "arith.mulf"(%10, %30) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %32 = "math.cos"(%31) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      %33 = "math.sin"(%31) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      %34 = "arith.mulf"(%arg1, %32) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %35 = "arith.mulf"(%arg2, %33) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %36 = "arith.addf"(%34, %35) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %37 = "arith.mulf"(%arg2, %32) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %38 = "arith.mulf"(%arg1, %33) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %39 = "arith.subf"(%37, %38) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %40 = "arith.addf"(%arg3, %36) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %41 = "arith.addf"(%arg4, %39) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%40, %41) : (f32, f32) -> ()
    }) : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<?x1x1xf32>, tensor<?x?x?xf32>)
    "func.return"(%15#0) : (tensor<?x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()