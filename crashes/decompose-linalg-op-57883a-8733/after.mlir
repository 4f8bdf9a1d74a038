"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>, f32, i32) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>, %arg1: f32, %arg2: i32):
    %0 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %1 = "tensor.empty"() : () -> tensor<i1>
    %2:2 = "linalg.generic"(%arg0, %1) <{indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 0, 2>}> ({
    ^bb0(%arg5: f32, %arg6: i1):
      %5 = "arith.trunci"(%arg2) <{overflowFlags = #arith.overflow<none>}> : (i32) -> i1
      "linalg.yield"(%0, %5) : (f32, i1) -> ()
    }) : (tensor<f32>, tensor<i1>) -> (tensor<f32>, tensor<i1>)
    %3 = "linalg.generic"(%2#1, %arg0) <{indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i1, %arg4: f32):
      %4 = "arith.select"(%arg3, %arg3, %arg1) : (i1, i1, f32) -> f32
      "linalg.yield"(%4) : (f32) -> ()
    }) : (tensor<i1>, tensor<f32>) -> tensor<f32>
    "func.return"(%3) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()