"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi16>, tensor<1xi8>) -> tensor<*xi16>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi16>, %arg1: tensor<1xi8>):
    %0 = "tensor.collapse_shape"(%arg0) <{reassociation = []}> : (tensor<1xi16>) -> tensor<i16>
    %1 = "tensor.collapse_shape"(%arg1) <{reassociation = []}> : (tensor<1xi8>) -> tensor<i8>
    %2 = "tensor.collapse_shape"(%arg0) <{reassociation = []}> : (tensor<1xi16>) -> tensor<i16>
    %3 = "tensor.collapse_shape"(%arg0) <{reassociation = []}> : (tensor<1xi16>) -> tensor<i16>
    %4 = "tensor.empty"() : () -> tensor<i16>
    %5 = "linalg.generic"(%arg0, %0, %1, %2, %3, %4) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 5, 1>}> ({
    ^bb0(%arg2: i16, %arg3: i16, %arg4: i8, %arg5: i16, %arg6: i16, %arg7: i16):
      %6 = "arith.extsi"(%arg5) : (i16) -> i32
      %7 = "arith.extsi"(%arg6) : (i16) -> i32
      %8 = "arith.extsi"(%arg2) : (i16) -> i32
      %9 = "arith.subi"(%8, %6) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %10 = "tosa.apply_scale"(%9, %arg3, %arg4) <{rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>}> : (i32, i16, i8) -> i32
      %11 = "arith.addi"(%10, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %12 = "arith.constant"() <{value = -32768 : i32}> : () -> i32
      %13 = "arith.constant"() <{value = 32767 : i32}> : () -> i32
      %14 = "arith.maxsi"(%12, %11) : (i32, i32) -> i32
      %15 = "arith.minsi"(%13, %14) : (i32, i32) -> i32
      %16 = "arith.trunci"(%15) <{overflowFlags = #arith.overflow<none>}> : (i32) -> i16
      "linalg.yield"(%16) : (i16) -> ()
    }) : (tensor<1xi16>, tensor<i16>, tensor<i8>, tensor<i16>, tensor<i16>, tensor<i16>) -> tensor<*xi16>
    "func.return"(%5) : (tensor<*xi16>) -> ()
  }) : () -> ()
}) : () -> ()