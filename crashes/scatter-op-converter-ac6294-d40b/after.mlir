"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1xi32>, tensor<*xi32>) -> tensor<1x1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1xi32>, %arg1: tensor<*xi32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 2 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1 : index}> : () -> index
    %6 = "arith.constant"() <{value = 0 : index}> : () -> index
    %7 = "arith.constant"() <{value = 1 : index}> : () -> index
    %8 = "scf.for"(%6, %1, %7, %arg0) ({
    ^bb0(%arg2: index, %arg3: tensor<1x1x1xi32>):
      %9 = "scf.for"(%6, %3, %7, %arg3) ({
      ^bb0(%arg4: index, %arg5: tensor<1x1x1xi32>):
        %10 = "tensor.extract"(%arg1, %arg2, %arg4) : (tensor<*xi32>, index, index) -> i32
        %11 = "arith.index_cast"(%10) : (i32) -> index
        %12 = "tensor.extract_slice"(%arg0, %arg2, %arg4, %6, %7, %7, %5, %7, %7, %7) <{operandSegmentSizes = array<i32: 1, 3, 3, 3>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>}> : (tensor<1x1x1xi32>, index, index, index, index, index, index, index, index, index) -> tensor<?x?x?xi32>
        %13 = "tensor.insert_slice"(%12, %arg5, %arg2, %11, %6, %7, %7, %5, %7, %7, %7) <{operandSegmentSizes = array<i32: 1, 1, 3, 3, 3>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>}> : (tensor<?x?x?xi32>, tensor<1x1x1xi32>, index, index, index, index, index, index, index, index, index) -> tensor<1x1x1xi32>
        "scf.yield"(%13) : (tensor<1x1x1xi32>) -> ()
      }) : (index, index, index, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      "scf.yield"(%9) : (tensor<1x1x1xi32>) -> ()
    }) : (index, index, index, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
    "func.return"(%8) : (tensor<1x1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()