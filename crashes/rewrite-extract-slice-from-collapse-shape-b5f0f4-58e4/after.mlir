"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x?x1x1x1xf32>, index, index, tensor<1x1xf32>) -> (tensor<?x?xf32>, tensor<1x1xf32>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x?x1x1x1xf32>, %arg1: index, %arg2: index, %arg3: tensor<1x1xf32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "linalg.generic"(%4, %arg3) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg6: f32, %arg7: f32):
      "linalg.yield"(%arg7) : (f32) -> ()
    }) : (tensor<?x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %2 = "tensor.dim"(%arg0, %0) : (tensor<1x?x1x1x1xf32>, index) -> index
    %3 = "tensor.extract_slice"(%arg0, %2) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0, 0, 0, 0, 0>, static_sizes = array<i64: 1, -9223372036854775808, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1, 1>}> : (tensor<1x?x1x1x1xf32>, index) -> tensor<?x1x1xf32>
    %4 = "tensor.collapse_shape"(%3) <{reassociation = [[0], [1, 2]]}> : (tensor<?x1x1xf32>) -> tensor<?x1xf32>
    %5 = "tensor.empty"(%arg2, %arg2) : (index, index) -> tensor<?x?xf32>
    %6 = "scf.forall"(%arg2, %5) <{operandSegmentSizes = array<i32: 0, 1, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg4: index, %arg5: tensor<?x?xf32>):
      %7 = "affine.apply"(%arg4, %arg1) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
      %8:2 = "affine.delinearize_index"(%7) <{static_basis = array<i64: 1, 1>}> : (index) -> (index, index)
      %9 = "tensor.extract_slice"(%3, %arg1, %8#0, %8#1, %arg2) <{operandSegmentSizes = array<i32: 1, 3, 1, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<?x1x1xf32>, index, index, index, index) -> tensor<?x1x1xf32>
      %10 = "tensor.collapse_shape"(%9) <{reassociation = [[0], [1, 2]]}> : (tensor<?x1x1xf32>) -> tensor<?x1xf32>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%10, %arg5, %arg4, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, static_offsets = array<i64: 0, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1>, static_strides = array<i64: 1, 1>}> : (tensor<?x1xf32>, tensor<?x?xf32>, index, index) -> ()
      }) : () -> ()
    }) : (index, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%6, %1) : (tensor<?x?xf32>, tensor<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()