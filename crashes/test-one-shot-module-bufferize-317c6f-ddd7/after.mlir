"builtin.module"() ({
  "func.func"() <{function_type = (memref<0xi32>, memref<1xi32>) -> memref<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<0xi32>, %arg1: memref<1xi32>):
    %0 = "memref.alloc"() <{alignment = 64 : i64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi32>
    %1 = "memref.subview"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (memref<1xi32>) -> memref<1xi32, strided<[1]>>
    "memref.copy"(%arg1, %1) : (memref<1xi32>, memref<1xi32, strided<[1]>>) -> ()
    %2 = "memref.subview"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: 0>, static_strides = array<i64: 1>}> : (memref<1xi32>) -> memref<0xi32, strided<[1], offset: 1>>
    "memref.copy"(%arg0, %2) : (memref<0xi32>, memref<0xi32, strided<[1], offset: 1>>) -> ()
    %3 = "memref.subview"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: 0>, static_strides = array<i64: 1>}> : (memref<1xi32>) -> memref<0xi32, strided<[1], offset: 1>>
    "memref.copy"(%arg0, %3) : (memref<0xi32>, memref<0xi32, strided<[1], offset: 1>>) -> ()
    "func.return"(%0) : (memref<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()