"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xui8>) -> tensor<1xui8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xui8>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (tensor<2xui8>) -> tensor<2xi8>
    %1 = "tosa.const_shape"() <{values = dense<1> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %2 = "tensor.extract_slice"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<2xi8>) -> tensor<1xui8>
    "func.return"(%2) : (tensor<1xui8>) -> ()
  }) : () -> ()
}) : () -> ()