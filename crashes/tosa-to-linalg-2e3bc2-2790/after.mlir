"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1xui8>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<*xui8>
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.dim"(%1, %2) : (tensor<*xui8>, index) -> index
    %4 = "tensor.empty"() : () -> tensor<ui8>
    %5 = "linalg.generic"(%4) <{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg0: ui8):
      %6 = "tensor.extract"(%1) : (tensor<*xui8>) -> ui8
      "linalg.yield"(%6) : (ui8) -> ()
    }) : (tensor<ui8>) -> tensor<1xui8>
    "func.return"(%5) : (tensor<1xui8>) -> ()
  }) : () -> ()
}) : () -> ()