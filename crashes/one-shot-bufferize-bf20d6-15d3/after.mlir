"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xf32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1x1xf32>):
    %0 = "bufferization.to_buffer"(%arg0) : (tensor<1x1xf32>) -> memref<1x1xf32, strided<[?, ?], offset: ?>>
    %1 = "bufferization.to_buffer"(%arg1) : (tensor<1x1x1xf32>) -> memref<1x1x1xf32, strided<[?, ?, ?], offset: ?>>
    %2 = "memref.alloc"() <{alignment = 64 : i64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1x1x1xf32>
    "memref.copy"(%1, %2) : (memref<1x1x1xf32, strided<[?, ?, ?], offset: ?>>, memref<1x1x1xf32>) -> ()
    %3 = "memref.subview"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 1, 1>, static_strides = array<i64: 3, 1, 3>}> : (memref<1x1x1xf32>) -> memref<1x1xf32, strided<[3, 1]>>
    "memref.copy"(%0, %3) : (memref<1x1xf32, strided<[?, ?], offset: ?>>, memref<1x1xf32, strided<[3, 1]>>) -> ()
    %4 = "bufferization.to_tensor"(%2) : (memref<1x1x1xf32>) -> tensor<1x1x1xf32>
    "func.return"(%4) : (tensor<1x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()