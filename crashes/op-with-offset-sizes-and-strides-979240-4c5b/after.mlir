"builtin.module"() ({
  "func.func"() <{function_type = (memref<5x1xi32>) -> memref<1xi32, strided<[?], offset: 4>>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<5x1xi32>):
    %0 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 4, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (memref<5x1xi32>) -> memref<1x1xi32, strided<[1, 1], offset: 4>>
    %1 = "memref.cast"(%0) : (memref<1x1xi32, strided<[1, 1], offset: 4>>) -> memref<1xi32, strided<[?], offset: 4>>
    "func.return"(%1) : (memref<1xi32, strided<[?], offset: 4>>) -> ()
  }) : () -> ()
}) : () -> ()