"builtin.module"() ({
  "func.func"() <{function_type = (tensor<i32>) -> tensor<i32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<i32>):
    %0:2 = "linalg.generic"(%arg0, %0#0) <{indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 0, 2>}> ({
    ^bb0(%arg1: i32, %arg2: i32):
      "linalg.yield"(%arg1, %arg2) : (i32, i32) -> ()
    }) : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
    "func.return"(%0#1) : (tensor<i32>) -> ()
  }) : () -> ()
}) : () -> ()