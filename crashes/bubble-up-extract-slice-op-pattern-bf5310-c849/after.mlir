"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>):
    %0 = "linalg.generic"(%arg0) <{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg1: i32):
      "linalg.yield"(%arg1) : (i32) -> ()
    }) : (tensor<1xi32>) -> tensor<1xi32>
    "func.return"(%0) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()