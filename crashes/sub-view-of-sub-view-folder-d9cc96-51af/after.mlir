"builtin.module"() ({
  "func.func"() <{function_type = (memref<3x?x3x6xf32>, memref<3x?x1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<3x?x3x6xf32>, %arg1: memref<3x?x1xf32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 1, 1, 2>, static_sizes = array<i64: 1, 1, 1, 2>, static_strides = array<i64: 1, 1, 1, 1>}> : (memref<3x?x3x6xf32>) -> memref<1x2xf32, strided<[?, 1], offset: ?>>
    %2 = "bufferization.to_tensor"(%1) : (memref<1x2xf32, strided<[?, 1], offset: ?>>) -> tensor<1x2xf32>
    %3 = "bufferization.to_buffer"(%2) : (tensor<1x2xf32>) -> memref<1x2xf32, strided<[?, ?], offset: ?>>
    %4 = "memref.load"(%3, %0, %0) : (memref<1x2xf32, strided<[?, ?], offset: ?>>, index, index) -> f32
    "memref.store"(%4, %arg1, %0, %0, %0) : (f32, memref<3x?x1xf32>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()