"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xindex>, vector<1xi1>, index) -> (vector<1xindex>, vector<1xindex>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xindex>, %arg1: vector<1xi1>, %arg2: index):
    %0 = "vector.transfer_read"(%arg0, %arg2, %arg2, %arg1) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(d0) -> (0)>}> : (tensor<1xindex>, index, index, vector<1xi1>) -> vector<1xindex>
    %1 = "builtin.unrealized_conversion_cast"(%0) : (vector<1xindex>) -> vector<1xi64>
    "llvm.return"(%1, %1) : (vector<1xi64>, vector<1xi64>) -> ()
  }) : () -> ()
}) : () -> ()