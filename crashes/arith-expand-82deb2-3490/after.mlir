"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xbf16>, tensor<1x1xf32>) -> tensor<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xbf16>, %arg1: tensor<1x1xf32>):
    %0 = "linalg.matmul"(%arg0, %arg0, %arg1) <{cast = #linalg.type_fn<cast_unsigned>, indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg2: bf16, %arg3: bf16, %arg4: f32):
      %1 = "arith.bitcast"(%arg2) : (bf16) -> i16
      %2 = "arith.extui"(%1) : (i16) -> i32
      %3 = "arith.constant"() <{value = 16 : i32}> : () -> i32
      %4 = "arith.shli"(%2, %3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %5 = "arith.bitcast"(%4) : (i32) -> f32
      %6 = "arith.bitcast"(%arg3) : (bf16) -> i16
      %7 = "arith.extui"(%6) : (i16) -> i32
      %8 = "arith.constant"() <{value = 16 : i32}> : () -> i32
      %9 = "arith.shli"(%7, %8) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %10 = "arith.bitcast"(%9) : (i32) -> f32
      %11 = "arith.mulf"(%5, %10) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %12 = "arith.addf"(%arg4, %11) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%12) : (f32) -> ()
    }) : (tensor<1x1xbf16>, tensor<1x1xbf16>, tensor<1x1xf32>) -> tensor<1x1xf32>
    "func.return"(%0) : (tensor<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()