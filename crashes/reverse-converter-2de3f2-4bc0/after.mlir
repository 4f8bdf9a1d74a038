"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi8>) -> tensor<*xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi8>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "tensor.dim"(%arg0, %0) : (tensor<2xi8>, index) -> index
    %2 = "tensor.empty"() : () -> tensor<2xi8>
    %3 = "linalg.generic"(%2) <{indexing_maps = [affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg1: i8):
      %4 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %5 = "arith.constant"() <{value = 1 : index}> : () -> index
      %6 = "arith.subi"(%1, %5) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %7 = "arith.subi"(%6, %4) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %8 = "tensor.extract"(%arg0, %7) : (tensor<2xi8>, index) -> i8
      "linalg.yield"(%8) : (i8) -> ()
    }) : (tensor<2xi8>) -> tensor<*xi8>
    "func.return"(%3) : (tensor<*xi8>) -> ()
  }) : () -> ()
}) : () -> ()