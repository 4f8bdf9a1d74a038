"builtin.module"() ({
  "func.func"() <{function_type = (memref<8xf32>, index) -> vector<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<8xf32>, %arg1: index):
    %0 = "affine.linearize_index"(%arg1, %arg1, %arg1) <{disjoint = false, operandSegmentSizes = array<i32: 3, 0>, static_basis = array<i64: 2, 1, 4>}> : (index, index, index) -> index
    %1 = "vector.load"(%arg0, %0) <{nontemporal = false}> : (memref<8xf32>, index) -> vector<1x1xf32>
    "func.return"(%1) : (vector<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()