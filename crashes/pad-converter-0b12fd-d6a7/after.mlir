"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf16>, tensor<1x1x1xf16>) -> tensor<*xf16>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf16>, %arg1: tensor<1x1x1xf16>):
    %0 = "tosa.const_shape"() <{values = dense<1> : tensor<6xindex>}> : () -> !tosa.shape<6>
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "tensor.extract"(%arg0, %1) : (tensor<1xf16>, index) -> f16
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 1 : index}> : () -> index
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    %9 = "tensor.pad"(%arg1, %3, %5, %7, %4, %6, %8) <{operandSegmentSizes = array<i32: 1, 3, 3>, static_high = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_low = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>}> ({
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      "tensor.yield"(%2) : (f16) -> ()
    }) : (tensor<1x1x1xf16>, index, index, index, index, index, index) -> tensor<*xf16>
    "func.return"(%9) : (tensor<*xf16>) -> ()
  }) : () -> ()
}) : () -> ()