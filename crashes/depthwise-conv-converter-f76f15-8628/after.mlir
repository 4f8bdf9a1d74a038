"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x1xi32>) -> tensor<1x?x?x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x1xi32>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "tensor.dim"(%arg0, %1) : (tensor<1x1x1x1xi32>, index) -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "tensor.dim"(%arg0, %3) : (tensor<1x1x1x1xi32>, index) -> index
    %5 = "arith.constant"() <{value = 1 : index}> : () -> index
    %6 = "arith.constant"() <{value = 0 : index}> : () -> index
    %7 = "arith.addi"(%2, %6) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "arith.addi"(%7, %8) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %10 = "arith.subi"(%4, %5) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %11 = "arith.constant"() <{value = 1 : index}> : () -> index
    %12 = "arith.muli"(%11, %10) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %13 = "arith.addi"(%12, %5) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %14 = "arith.subi"(%9, %13) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %15 = "arith.constant"() <{value = 1 : index}> : () -> index
    %16 = "arith.divui"(%14, %15) : (index, index) -> index
    %17 = "arith.addi"(%16, %5) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %18 = "arith.constant"() <{value = 2 : index}> : () -> index
    %19 = "tensor.dim"(%arg0, %18) : (tensor<1x1x1x1xi32>, index) -> index
    %20 = "arith.constant"() <{value = 1 : index}> : () -> index
    %21 = "tensor.dim"(%arg0, %20) : (tensor<1x1x1x1xi32>, index) -> index
    %22 = "arith.constant"() <{value = 1 : index}> : () -> index
    %23 = "arith.constant"() <{value = 0 : index}> : () -> index
    %24 = "arith.addi"(%19, %23) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %25 = "arith.constant"() <{value = 0 : index}> : () -> index
    %26 = "arith.addi"(%24, %25) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %27 = "arith.subi"(%21, %22) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %28 = "arith.constant"() <{value = 1 : index}> : () -> index
    %29 = "arith.muli"(%28, %27) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %30 = "arith.addi"(%29, %22) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %31 = "arith.subi"(%26, %30) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %32 = "arith.constant"() <{value = 1 : index}> : () -> index
    %33 = "arith.divui"(%31, %32) : (index, index) -> index
    %34 = "arith.addi"(%33, %22) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %35 = "arith.constant"() <{value = 3 : index}> : () -> index
    %36 = "tensor.dim"(%arg0, %35) : (tensor<1x1x1x1xi32>, index) -> index
    %37 = "tensor.empty"(%17, %34, %36) : (index, index, index) -> tensor<1x?x?x1x1xi32>
    %38 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %39 = "linalg.fill"(%38, %37) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg7: i32, %arg8: i32):
      "linalg.yield"(%arg7) : (i32) -> ()
    }) : (i32, tensor<1x?x?x1x1xi32>) -> tensor<1x?x?x1x1xi32>
    %40 = "tensor.empty"(%17, %34, %36) : (index, index, index) -> tensor<1x?x?x?xi32>
    %41 = "linalg.depthwise_conv_2d_nhwc_hwcm"(%arg0, %arg0, %39) <{dilations = dense<1> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<1> : tensor<2xi64>}> ({
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
      %45 = "arith.muli"(%arg4, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %46 = "arith.addi"(%arg6, %45) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%46) : (i32) -> ()
    }) : (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>, tensor<1x?x?x1x1xi32>) -> tensor<1x?x?x1x1xi32>
    %42 = "tensor.collapse_shape"(%41) <{reassociation = [[0], [1], [2], [3, 4]]}> : (tensor<1x?x?x1x1xi32>) -> tensor<1x?x?x?xi32>
    %43 = "linalg.generic"(%0, %42, %40) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (0)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg1: i32, %arg2: i32, %arg3: i32):
      %44 = "arith.addi"(%arg1, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%44) : (i32) -> ()
    }) : (tensor<1xi32>, tensor<1x?x?x?xi32>, tensor<1x?x?x?xi32>) -> tensor<1x?x?x?xi32>
    "func.return"(%43) : (tensor<1x?x?x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()