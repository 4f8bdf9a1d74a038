"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, index, vector<1xi32>, vector<1xi1>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>, %arg1: index, %arg2: vector<1xi32>, %arg3: vector<1xi1>):
    %0 = "vector.mask"(%arg3) ({
      %1 = "vector.extract"(%arg2) <{static_position = array<i64: 0>}> : (vector<1xi32>) -> i32
      %2 = "tensor.insert"(%1, %arg0, %arg1) : (i32, tensor<1xi32>, index) -> tensor<1xi32>
      "vector.yield"(%2) : (tensor<1xi32>) -> ()
    }) : (vector<1xi1>) -> tensor<1xi32>
    "func.return"(%0) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()