"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xindex>, index) -> vector<1xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xindex>, %arg1: index):
    %0 = "xegpu.create_nd_tdesc"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<1xindex>) -> !xegpu.tensor_desc<1xindex, #xegpu.block_tdesc_attr<boundary_check = false>>
    %1 = "xegpu.load_nd"(%0, %arg1) <{const_offsets = array<i64: -9223372036854775808>}> : (!xegpu.tensor_desc<1xindex, #xegpu.block_tdesc_attr<boundary_check = false>>, index) -> vector<1xindex>
    "func.return"(%1) : (vector<1xindex>) -> ()
  }) : () -> ()
}) : () -> ()