"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x2xf32>, memref<4x1x6x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x2xf32>, %arg1: memref<4x1x6x4xf32>):
    %0 = "memref.subview"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 2, 0, 0, 1>, static_sizes = array<i64: 1, 1, 1, 2>, static_strides = array<i64: 1, 1, 1, 1>}> : (memref<4x1x6x4xf32>) -> memref<1x2xf32, strided<[24, 1], offset: ?>>
    "memref.copy"(%0, %arg0) : (memref<1x2xf32, strided<[24, 1], offset: ?>>, memref<1x2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()