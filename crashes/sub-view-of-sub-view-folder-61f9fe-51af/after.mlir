"builtin.module"() ({
  "func.func"() <{function_type = (memref<7x6xi32>) -> memref<3x5xi32, strided<[6, 1], offset: ?>>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<7x6xi32>):
    %0 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 2, 0>, static_sizes = array<i64: 3, 5>, static_strides = array<i64: 1, 1>}> : (memref<7x6xi32>) -> memref<3x5xi32, strided<[6, 1], offset: ?>>
    "func.return"(%0) : (memref<3x5xi32, strided<[6, 1], offset: ?>>) -> ()
  }) : () -> ()
}) : () -> ()