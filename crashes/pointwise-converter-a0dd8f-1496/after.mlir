"builtin.module"() ({
  "func.func"() <{function_type = (tensor<ui8>) -> tensor<i8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<ui8>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (tensor<ui8>) -> tensor<i8>
    %1 = "tensor.empty"() : () -> tensor<i8>
    %2 = "linalg.generic"(%0, %1) <{indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: i8, %arg2: i8):
      %3 = "arith.trunci"(%arg1) <{overflowFlags = #arith.overflow<none>}> : (i8) -> i8
      "linalg.yield"(%3) : (i8) -> ()
    }) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    "func.return"(%2) : (tensor<i8>) -> ()
  }) : () -> ()
}) : () -> ()