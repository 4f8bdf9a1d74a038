"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, memref<4x6x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: memref<4x6x4xf32>):
    %0 = "memref.subview"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 2, 0, 1>, static_sizes = array<i64: 1, 1, 1>, static_strides = array<i64: 1, 1, 1>}> : (memref<4x6x4xf32>) -> memref<f32, strided<[], offset: ?>>
    "memref.copy"(%0, %arg0) : (memref<f32, strided<[], offset: ?>>, memref<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()