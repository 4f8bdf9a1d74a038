"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xf32>, vector<2x1xi1>, vector<2x1xf32>, index, f32) -> vector<1x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x1xf32>, %arg1: vector<2x1xi1>, %arg2: vector<2x1xf32>, %arg3: index, %arg4: f32):
    %0 = "vector.mask"(%arg1) ({
      %1 = "vector.transpose"(%arg2) <{permutation = array<i64: 1, 0>}> : (vector<2x1xf32>) -> vector<1x2xf32>
      "vector.yield"(%1) : (vector<1x2xf32>) -> ()
    }) : (vector<2x1xi1>) -> vector<1x2xf32>
    "func.return"(%0) : (vector<1x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()