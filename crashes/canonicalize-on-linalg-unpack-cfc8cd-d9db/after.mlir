"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1x1xi32>, tensor<1x2xi32>) -> tensor<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x1x1xi32>, %arg1: tensor<1x2xi32>):
    %0 = "tensor.extract_slice"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (tensor<1x2xi32>) -> tensor<1x1xi32>
    %1 = "linalg.unpack"(%arg0, %0) <{inner_dims_pos = array<i64: 0>, outer_dims_perm = array<i64: 1, 0>, static_inner_tiles = array<i64: 1>}> : (tensor<2x1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    "func.return"(%1) : (tensor<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()