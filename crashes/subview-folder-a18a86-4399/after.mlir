"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<1x1x3xi32>) -> memref<1xi32, strided<[3]>>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<1x1x3xi32>):
    %0:8 = "memref.extract_strided_metadata"(%arg1) : (memref<1x1x3xi32>) -> (memref<i32>, index, index, index, index, index, index, index)
    %1 = "affine.apply"(%arg0) <{map = affine_map<()[s0] -> (s0 * 3)>}> : (index) -> index
    %2 = "memref.reinterpret_cast"(%0#0, %1) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: -9223372036854775808>}> : (memref<i32>, index) -> memref<1xi32, strided<[3]>>
    "func.return"(%2) : (memref<1xi32, strided<[3]>>) -> ()
  }) : () -> ()
}) : () -> ()