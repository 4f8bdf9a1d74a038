"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xf32>) -> memref<?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xf32>):
    %0 = "memref.reinterpret_cast"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -1>, static_strides = array<i64: 1>}> : (memref<1xf32>) -> memref<-1xf32, strided<[1]>>
    %1 = "memref.cast"(%0) : (memref<-1xf32, strided<[1]>>) -> memref<?xf32>
    "func.return"(%1) : (memref<?xf32>) -> ()
  }) : () -> ()
}) : () -> ()