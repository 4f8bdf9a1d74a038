"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xf32>) -> tensor<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xf32>):
    %0 = "linalg.matmul"(%arg0, %arg0, %arg0) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg1: f32, %arg2: f32, %arg3: f32):
      %1 = "llvm.fmul"(%arg1, %arg2) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
      %2 = "llvm.fadd"(%arg3, %1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%2) : (f32) -> ()
    }) : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    "func.return"(%0) : (tensor<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()