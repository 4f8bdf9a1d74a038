"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<1x1xi32>, tensor<1x1xi32>, index) -> tensor<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<1x1xi32>, %arg2: tensor<1x1xi32>, %arg3: index):
    %0 = "gpu.subgroup_mma_load_matrix"(%arg2, %arg3, %arg3) <{leadDimension = 0 : index}> : (tensor<1x1xi32>, index, index) -> !gpu.mma_matrix<1x1xi32, "COp">
    %1 = "vector.transfer_read"(%arg2, %arg3, %arg3, %arg0) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (0, d1)>}> : (tensor<1x1xi32>, index, index, i32) -> vector<1x1xi32>
    %2 = "arith.addi"(%1, %arg1) <{overflowFlags = #arith.overflow<none>}> : (vector<1x1xi32>, vector<1x1xi32>) -> vector<1x1xi32>
    %3 = "vector.transfer_write"(%2, %arg2, %arg3, %arg3) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1x1xi32>, tensor<1x1xi32>, index, index) -> tensor<1x1xi32>
    "func.return"(%3) : (tensor<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()