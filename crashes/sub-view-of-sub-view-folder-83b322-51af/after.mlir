"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<1xf32>) -> memref<?xf32, strided<[1], offset: ?>>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<1xf32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.subview"(%arg1, %0) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (memref<1xf32>, index) -> memref<?xf32, strided<[1], offset: ?>>
    "func.return"(%1) : (memref<?xf32, strided<[1], offset: ?>>) -> ()
  }) : () -> ()
}) : () -> ()