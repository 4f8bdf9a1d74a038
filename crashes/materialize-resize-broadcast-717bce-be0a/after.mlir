"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x1xi32>) -> tensor<1x3x2x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x1xi32>):
    %0 = "tosa.const_shape"() <{values = dense<[4, 2, 1, 2]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tensor.empty"() : () -> tensor<1x3x1x1xi32>
    %3 = "linalg.generic"(%2) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg3: i32):
      %7 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %8 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %9 = "linalg.index"() <{dim = 2 : i64}> : () -> index
      %10 = "linalg.index"() <{dim = 3 : i64}> : () -> index
      %11 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      %12 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      %13 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      %14 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      %15 = "arith.index_cast"(%8) : (index) -> i32
      %16 = "arith.index_cast"(%9) : (index) -> i32
      %17 = "arith.constant"() <{value = 4 : i32}> : () -> i32
      %18 = "arith.constant"() <{value = 2 : i32}> : () -> i32
      %19 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      %20 = "arith.constant"() <{value = 2 : i32}> : () -> i32
      %21 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      %22 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      %23 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      %24 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      %25 = "arith.muli"(%15, %18) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %26 = "arith.addi"(%25, %21) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %27 = "arith.divsi"(%26, %17) : (i32, i32) -> i32
      %28 = "arith.muli"(%27, %17) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %29 = "arith.subi"(%26, %28) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %30 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      %31 = "arith.addi"(%27, %30) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %32 = "arith.maxsi"(%11, %27) : (i32, i32) -> i32
      %33 = "arith.minsi"(%13, %32) : (i32, i32) -> i32
      %34 = "arith.maxsi"(%11, %31) : (i32, i32) -> i32
      %35 = "arith.minsi"(%13, %34) : (i32, i32) -> i32
      %36 = "arith.index_cast"(%33) : (i32) -> index
      %37 = "arith.index_cast"(%35) : (i32) -> index
      %38 = "arith.addi"(%11, %30) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %39 = "arith.maxsi"(%11, %11) : (i32, i32) -> i32
      %40 = "arith.minsi"(%14, %39) : (i32, i32) -> i32
      %41 = "arith.maxsi"(%11, %38) : (i32, i32) -> i32
      %42 = "arith.minsi"(%14, %41) : (i32, i32) -> i32
      %43 = "arith.index_cast"(%40) : (i32) -> index
      %44 = "arith.index_cast"(%42) : (i32) -> index
      %45 = "tensor.extract"(%arg0, %7, %36, %43, %10) : (tensor<1x2x1x1xi32>, index, index, index, index) -> i32
      %46 = "tensor.extract"(%arg0, %7, %36, %44, %10) : (tensor<1x2x1x1xi32>, index, index, index, index) -> i32
      %47 = "tensor.extract"(%arg0, %7, %37, %43, %10) : (tensor<1x2x1x1xi32>, index, index, index, index) -> i32
      %48 = "tensor.extract"(%arg0, %7, %37, %44, %10) : (tensor<1x2x1x1xi32>, index, index, index, index) -> i32
      %49 = "arith.extsi"(%45) : (i32) -> i32
      %50 = "arith.extsi"(%46) : (i32) -> i32
      %51 = "arith.extsi"(%47) : (i32) -> i32
      %52 = "arith.extsi"(%48) : (i32) -> i32
      %53 = "arith.muli"(%49, %19) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %54 = "arith.muli"(%51, %19) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %55 = "arith.subi"(%17, %29) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %56 = "arith.muli"(%53, %55) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %57 = "arith.muli"(%54, %29) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %58 = "arith.addi"(%56, %57) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%58) : (i32) -> ()
    }) : (tensor<1x3x1x1xi32>) -> tensor<1x3x1x1xi32>
    %4 = "tensor.collapse_shape"(%3) <{reassociation = [[0], [1], [2, 3]]}> : (tensor<1x3x1x1xi32>) -> tensor<1x3x1xi32>
    %5 = "tensor.empty"() : () -> tensor<1x3x2x1xi32>
    %6 = "linalg.generic"(%4, %5) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: i32, %arg2: i32):
      "linalg.yield"(%arg1) : (i32) -> ()
    }) : (tensor<1x3x1xi32>, tensor<1x3x2x1xi32>) -> tensor<1x3x2x1xi32>
    "func.return"(%6) : (tensor<1x3x2x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()