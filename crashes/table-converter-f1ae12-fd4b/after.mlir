"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi8>) -> tensor<*xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi8>):
    %0 = "tensor.empty"() : () -> tensor<i8>
    %1 = "linalg.generic"(%arg0, %0) <{indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: i8, %arg2: i8):
      %2 = "arith.index_cast"(%arg1) : (i8) -> index
      %3 = "arith.constant"() <{value = 128 : index}> : () -> index
      %4 = "arith.addi"(%2, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %5 = "tensor.extract"(%arg0, %4) : (tensor<1xi8>, index) -> i8
      "linalg.yield"(%5) : (i8) -> ()
    }) : (tensor<1xi8>, tensor<i8>) -> tensor<*xi8>
    "func.return"(%1) : (tensor<*xi8>) -> ()
  }) : () -> ()
}) : () -> ()