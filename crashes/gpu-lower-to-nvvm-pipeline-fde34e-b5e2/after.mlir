"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xi32>) -> tensor<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xi32>):
    %0 = "linalg.matmul"(%arg0, %arg0, %arg0) <{cast = #linalg.type_fn<cast_unsigned>, indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg1: i32, %arg2: i32, %arg3: i32):
      %1 = "llvm.mul"(%arg1, %arg2) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
      %2 = "llvm.add"(%arg3, %1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
      "linalg.yield"(%2) : (i32) -> ()
    }) : (tensor<1x1xi32>, tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    "func.return"(%0) : (tensor<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()