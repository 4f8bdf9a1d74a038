"builtin.module"() ({
  "func.func"() <{function_type = (i32, tensor<?xi32>) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: tensor<?xi32>):
    %0 = "tensor.concat"(%arg1, %arg1) <{dim = 0 : i64}> : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    %1 = "linalg.fill"(%arg0, %0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      "linalg.yield"(%arg2) : (i32) -> ()
    }) : (i32, tensor<?xi32>) -> tensor<?xi32>
    "func.return"(%1) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()