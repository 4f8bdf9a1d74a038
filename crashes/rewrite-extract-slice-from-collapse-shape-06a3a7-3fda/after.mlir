"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1x?x1xf32>) -> tensor<?x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x1x?x1xf32>):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %2 = "tensor.empty"(%1) : (index) -> tensor<?x1xf32>
    %3 = "tensor.dim"(%arg0, %0) : (tensor<2x1x?x1xf32>, index) -> index
    %4 = "scf.forall"(%2) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg1: index, %arg2: tensor<?x1xf32>):
      %5 = "affine.apply"(%arg1) <{map = affine_map<(d0) -> (d0 - -9223372036854775808)>}> : (index) -> index
      %6:3 = "affine.delinearize_index"(%5, %3) <{static_basis = array<i64: 2, 1, -9223372036854775808>}> : (index, index) -> (index, index, index)
      %7 = "tensor.extract_slice"(%arg0, %6#0, %6#1, %6#2) <{operandSegmentSizes = array<i32: 1, 3, 0, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808, 0>, static_sizes = array<i64: 1, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<2x1x?x1xf32>, index, index, index) -> tensor<1x1x1x1xf32>
      %8 = "tensor.collapse_shape"(%7) <{reassociation = [[0, 1, 2], [3]]}> : (tensor<1x1x1x1xf32>) -> tensor<1x1xf32>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%8, %arg2, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (tensor<1x1xf32>, tensor<?x1xf32>, index) -> ()
      }) : () -> ()
    }) : (tensor<?x1xf32>) -> tensor<?x1xf32>
    "func.return"(%4) : (tensor<?x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()