"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1xf32>) -> tensor<?x?x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1xf32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "tensor.empty"() : () -> tensor<1x1x1xf32>
    %6 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %7 = "linalg.fill"(%6, %5) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg6: f32, %arg7: f32):
      "linalg.yield"(%arg6) : (f32) -> ()
    }) : (f32, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %8 = "tensor.empty"() : () -> tensor<1x1x1xf32>
    %9 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %10 = "linalg.fill"(%9, %8) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32):
      "linalg.yield"(%arg4) : (f32) -> ()
    }) : (f32, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %11 = "arith.constant"() <{value = 1 : index}> : () -> index
    %12 = "arith.constant"() <{value = 1 : index}> : () -> index
    %13 = "arith.constant"() <{value = 2 : index}> : () -> index
    %14 = "arith.constant"() <{value = 1 : index}> : () -> index
    %15 = "arith.constant"() <{value = 6.28318548 : f32}> : () -> f32
    %16 = "arith.index_castui"(%12) : (index) -> i32
    %17 = "arith.uitofp"(%16) : (i32) -> f32
    %18 = "arith.index_castui"(%14) : (index) -> i32
    %19 = "arith.uitofp"(%18) : (i32) -> f32
    %20:2 = "linalg.generic"(%arg0, %7, %10) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%arg1: f32, %arg2: f32, %arg3: f32):
      %21 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %22 = "linalg.index"() <{dim = 2 : i64}> : () -> index
      %23 = "linalg.index"() <{dim = 3 : i64}> : () -> index
      %24 = "linalg.index"() <{dim = 4 : i64}> : () -> index
      %25 = "index.mul"(%23, %21) : (index, index) -> index
      %26 = "index.mul"(%24, %22) : (index, index) -> index
      %27 = "index.remu"(%25, %12) : (index, index) -> index
      %28 = "index.remu"(%26, %14) : (index, index) -> index
      %29 = "arith.index_castui"(%27) : (index) -> i32
      %30 = "arith.uitofp"(%29) : (i32) -> f32
      %31 = "arith.index_castui"(%28) : (index) -> i32
      %32 = "arith.uitofp"(%31) : (i32) -> f32
      %33 = "arith.divf"(%30, %17) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %34 = "arith.divf"(%32, %19) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %35 = "arith.addf"(%33, %34) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %36 = "arith.mulf"(%15, %35) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %37 = "math.cos"(%36) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      %38 = "math.sin"(%36) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      %39 = "arith.mulf"(%arg1, %37) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %40 = "arith.mulf"(%arg1, %38) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %41 = "arith.addf"(%arg2, %39) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %42 = "arith.subf"(%arg3, %40) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%41, %42) : (f32, f32) -> ()
    }) : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<?x1x?xf32>, tensor<?x?x1xf32>)
    "func.return"(%20#1) : (tensor<?x?x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()