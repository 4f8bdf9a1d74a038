"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1xi8>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1xi8>):
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "tensor.dim"(%arg0, %1) : (tensor<1x1x1xi8>, index) -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "tensor.dim"(%arg0, %3) : (tensor<1x1x1xi8>, index) -> index
    %5 = "arith.constant"() <{value = 2 : index}> : () -> index
    %6 = "tensor.dim"(%arg0, %5) : (tensor<1x1x1xi8>, index) -> index
    %7 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %8 = "tensor.empty"() : () -> tensor<i32>
    %9 = "linalg.fill"(%7, %8) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg6: i32, %arg7: i32):
      "linalg.yield"(%arg6) : (i32) -> ()
    }) : (i32, tensor<i32>) -> tensor<i32>
    %10 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %11 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %12 = "linalg.quantized_batch_matmul"(%arg0, %arg0, %10, %11, %9) <{operandSegmentSizes = array<i32: 4, 1>}> ({
    ^bb0(%arg1: i8, %arg2: i8, %arg3: i32, %arg4: i32, %arg5: i32):
      %13 = "arith.extsi"(%arg1) : (i8) -> i32
      %14 = "arith.subi"(%13, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %15 = "arith.extsi"(%arg2) : (i8) -> i32
      %16 = "arith.subi"(%15, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %17 = "arith.muli"(%14, %16) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %18 = "arith.addi"(%arg5, %17) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%18) : (i32) -> ()
    }) : (tensor<1x1x1xi8>, tensor<1x1x1xi8>, i32, i32, tensor<i32>) -> tensor<*xi32>
    "func.return"(%12) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()