"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi48>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x1xi32>):
    %0 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %1 = "tosa.const_shape"() <{values = dense<1> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %2 = "tensor.collapse_shape"(%arg0) <{reassociation = [[0], [1, 2, 3]]}> : (tensor<1x1x1x1xi32>) -> tensor<1x1xi32>
    %3 = "tensor.empty"() : () -> tensor<1x1xi48>
    %4 = "linalg.generic"(%2, %3) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: i32, %arg2: i48):
      %6 = "arith.extsi"(%arg1) : (i32) -> i48
      %7 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      %8 = "arith.muli"(%6, %7) <{overflowFlags = #arith.overflow<none>}> : (i48, i32) -> i48
      %9 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      %10 = "arith.muli"(%8, %9) <{overflowFlags = #arith.overflow<none>}> : (i48, i32) -> i48
      "linalg.yield"(%10) : (i48) -> ()
    }) : (tensor<1x1xi32>, tensor<1x1xi48>) -> tensor<1x1xi48>
    %5 = "tensor.expand_shape"(%4) <{reassociation = [[0], [1, 2, 3]], static_output_shape = array<i64: 1, 1, 1, 1>}> : (tensor<1x1xi48>) -> tensor<1x1x1x1xi48>
    "func.return"(%5) : (tensor<1x1x1x1xi48>) -> ()
  }) : () -> ()
}) : () -> ()