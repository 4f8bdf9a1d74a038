"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1x?xi32>) -> memref<?x1xi32, strided<[?, 3], offset: ?>>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1x?xi32>):
    %0 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 0, 1>, static_strides = array<i64: 1, 1, 3>}> : (memref<1x1x?xi32>) -> memref<1x0x1xi32, strided<[?, ?, 3]>>
    %1 = "memref.cast"(%0) : (memref<1x0x1xi32, strided<[?, ?, 3]>>) -> memref<?x1xi32, strided<[?, 3], offset: ?>>
    "func.return"(%1) : (memref<?x1xi32, strided<[?, 3], offset: ?>>) -> ()
  }) : () -> ()
}) : () -> ()