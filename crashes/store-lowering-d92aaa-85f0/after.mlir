"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, index, vector<[1]xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: index, %arg2: vector<[1]xi32>):
    %0 = "xegpu.create_nd_tdesc"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<1xi32>) -> !xegpu.tensor_desc<1xi32, #xegpu.block_tdesc_attr<boundary_check = false>>
    "xegpu.store_nd"(%arg2, %0, %arg1) <{const_offsets = array<i64: -9223372036854775808>}> : (vector<[1]xi32>, !xegpu.tensor_desc<1xi32, #xegpu.block_tdesc_attr<boundary_check = false>>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()