"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, tensor<1xi32>, tensor<1xi64>, i1) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi64>, %arg3: i1):
    %0 = "tensor.expand_shape"(%arg0) <{reassociation = [[0, 1]], static_output_shape = array<i64: 2, 1>}> : (tensor<2xi32>) -> tensor<2x1xi32>
    %1 = "tensor.empty"() : () -> tensor<2x1xi32>
    %2 = "tensor.empty"() : () -> tensor<2x1xi64>
    %3 = "arith.constant"() <{value = -2147483648 : i32}> : () -> i32
    %4 = "arith.constant"() <{value = 2147483647 : i64}> : () -> i64
    %5 = "linalg.fill"(%3, %1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg11: i32, %arg12: i32):
      "linalg.yield"(%arg11) : (i32) -> ()
    }) : (i32, tensor<2x1xi32>) -> tensor<2x1xi32>
    %6 = "linalg.fill"(%4, %2) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg9: i64, %arg10: i64):
      "linalg.yield"(%arg9) : (i64) -> ()
    }) : (i64, tensor<2x1xi64>) -> tensor<2x1xi64>
    %7:2 = "iree_linalg_ext.topk"(%0, %5, %6) <{dimension = 1 : i64}> ({
    ^bb0(%arg7: i32, %arg8: i32):
      "iree_linalg_ext.yield"(%arg3) : (i1) -> ()
    }) : (tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1xi64>) -> (tensor<2x1xi32>, tensor<2x1xi64>)
    %8 = "arith.constant"() <{value = 1 : i64}> : () -> i64
    %9 = "linalg.generic"(%7#1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg6: i64):
      %13 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %14 = "arith.index_cast"(%13) : (index) -> i64
      %15 = "arith.muli"(%8, %14) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %16 = "arith.addi"(%15, %arg6) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "linalg.yield"(%16) : (i64) -> ()
    }) : (tensor<2x1xi64>) -> tensor<2x1xi64>
    %10 = "tensor.collapse_shape"(%7#0) <{reassociation = [[0, 1]]}> : (tensor<2x1xi32>) -> tensor<2xi32>
    %11 = "tensor.collapse_shape"(%9) <{reassociation = [[0, 1]]}> : (tensor<2x1xi64>) -> tensor<2xi64>
    %12:2 = "iree_linalg_ext.topk"(%10, %11, %arg1, %arg2) <{dimension = 0 : i64}> ({
    ^bb0(%arg4: i32, %arg5: i32):
      "iree_linalg_ext.yield"(%arg3) : (i1) -> ()
    }) : (tensor<2xi32>, tensor<2xi64>, tensor<1xi32>, tensor<1xi64>) -> (tensor<1xi32>, tensor<1xi64>)
    "func.return"(%12#0) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()