"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xi32>, tensor<?xi32>) -> tensor<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xi32>, %arg1: tensor<?xi32>):
    %0 = "linalg.broadcast"(%arg1, %arg0) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      "linalg.yield"(%arg2) : (i32) -> ()
    }) : (tensor<?xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    "func.return"(%0) : (tensor<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()