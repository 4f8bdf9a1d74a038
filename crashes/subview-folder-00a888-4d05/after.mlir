"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xf32>) -> memref<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xf32>):
    %0:6 = "memref.extract_strided_metadata"(%arg0) : (memref<1x1xf32>) -> (memref<f32>, index, index, index, index, index)
    %1 = "memref.reinterpret_cast"(%0#0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 2>}> : (memref<f32>) -> memref<1xf32>
    "func.return"(%1) : (memref<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()