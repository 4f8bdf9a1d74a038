"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xf32>, memref<1x1xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xf32>, %arg1: memref<1x1xf32>, %arg2: index):
    %0 = "affine.apply"(%arg2) <{map = affine_map<()[s0] -> (s0 * 2)>}> : (index) -> index
    %1 = "memref.reinterpret_cast"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (memref<1x1xf32>) -> memref<1xf32, strided<[1]>>
    "vector.store"(%arg0, %1, %0) <{nontemporal = false}> : (vector<1x1xf32>, memref<1xf32, strided<[1]>>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()