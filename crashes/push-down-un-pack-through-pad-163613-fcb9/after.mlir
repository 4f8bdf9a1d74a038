"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x3xf32>, f32, tensor<?xf32>) -> tensor<?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x3xf32>, %arg1: f32, %arg2: tensor<?xf32>):
    %0 = "tensor.pad"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 0>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg3: index, %arg4: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) : (tensor<?x3xf32>) -> tensor<?x3xf32>
    %1 = "tensor.empty"() : () -> tensor<?xf32>
    %2 = "linalg.unpack"(%0, %1) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: 3>}> : (tensor<?x3xf32>, tensor<?xf32>) -> tensor<?xf32>
    "func.return"(%2) : (tensor<?xf32>) -> ()
  }) : () -> ()
}) : () -> ()