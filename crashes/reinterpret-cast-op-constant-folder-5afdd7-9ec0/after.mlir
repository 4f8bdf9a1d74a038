"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<1x1xf32>, memref<1x?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<1x1xf32>, %arg2: memref<1x?xf32>):
    %0 = "memref.reinterpret_cast"(%arg2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1, -1>, static_strides = array<i64: -1, 1>}> : (memref<1x?xf32>) -> memref<1x-1xf32, strided<[-1, 1]>>
    "vector.transfer_write"(%arg1, %0, %arg0, %arg0) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d1, d0)>}> : (vector<1x1xf32>, memref<1x-1xf32, strided<[-1, 1]>>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()