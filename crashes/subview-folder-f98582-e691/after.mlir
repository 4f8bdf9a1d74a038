"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1x1xf32, strided<[?, ?, ?], offset: ?>>, index) -> memref<1x?xf32, strided<[?, ?], offset: ?>>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1x1xf32, strided<[?, ?, ?], offset: ?>>, %arg1: index):
    %0:8 = "memref.extract_strided_metadata"(%arg0) : (memref<1x1x1xf32, strided<[?, ?, ?], offset: ?>>) -> (memref<f32>, index, index, index, index, index, index, index)
    %1 = "memref.reinterpret_cast"(%0#0, %0#1, %arg1, %0#6, %0#7) <{operandSegmentSizes = array<i32: 1, 1, 1, 2>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1>, static_strides = array<i64: -9223372036854775808, -9223372036854775808>}> : (memref<f32>, index, index, index, index) -> memref<1x?xf32, strided<[?, ?], offset: ?>>
    "func.return"(%1) : (memref<1x?xf32, strided<[?, ?], offset: ?>>) -> ()
  }) : () -> ()
}) : () -> ()