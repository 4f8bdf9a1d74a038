"builtin.module"() ({
  "func.func"() <{function_type = (tensor<0xi32>, tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<0xi32>, %arg1: tensor<1xi32>):
    %0 = "bufferization.to_buffer"(%arg0) : (tensor<0xi32>) -> memref<0xi32, strided<[?], offset: ?>>
    %1 = "bufferization.to_buffer"(%arg1) : (tensor<1xi32>) -> memref<1xi32, strided<[?], offset: ?>>
    %2 = "memref.alloc"() <{alignment = 64 : i64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi32>
    %3 = "memref.subview"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (memref<1xi32>) -> memref<1xi32, strided<[1]>>
    "memref.copy"(%1, %3) : (memref<1xi32, strided<[?], offset: ?>>, memref<1xi32, strided<[1]>>) -> ()
    %4 = "memref.subview"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: 0>, static_strides = array<i64: 1>}> : (memref<1xi32>) -> memref<0xi32, strided<[1], offset: 1>>
    "memref.copy"(%0, %4) : (memref<0xi32, strided<[?], offset: ?>>, memref<0xi32, strided<[1], offset: 1>>) -> ()
    %5 = "bufferization.to_tensor"(%2) : (memref<1xi32>) -> tensor<1xi32>
    "func.return"(%5) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()