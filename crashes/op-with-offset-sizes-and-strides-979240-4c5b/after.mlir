"builtin.module"() ({
  "func.func"() <{function_type = (i32, memref<5x1xi32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: memref<5x1xi32>, %arg2: index):
    %0 = "memref.subview"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 4, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (memref<5x1xi32>) -> memref<1x1xi32, strided<[1, 1], offset: 4>>
    "memref.store"(%arg0, %0, %arg2) : (i32, memref<1x1xi32, strided<[1, 1], offset: 4>>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()