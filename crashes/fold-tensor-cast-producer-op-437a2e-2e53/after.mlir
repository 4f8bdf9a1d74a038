"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xindex>, vector<1xi1>, tensor<1xindex>, index) -> tensor<?xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: tensor<1xindex>, %arg3: index):
    %0 = "vector.mask"(%arg1) ({
      %1 = "vector.transfer_write"(%arg0, %arg2, %arg3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xindex>, tensor<1xindex>, index) -> tensor<1xindex>
      %2 = "tensor.cast"(%1) : (tensor<1xindex>) -> tensor<?xindex>
      "vector.yield"(%2) : (tensor<?xindex>) -> ()
    }) : (vector<1xi1>) -> tensor<?xindex>
    "func.return"(%0) : (tensor<?xindex>) -> ()
  }) : () -> ()
}) : () -> ()