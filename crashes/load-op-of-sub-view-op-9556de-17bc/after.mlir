"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<1xi1>, memref<1x1x1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<1xi1>, %arg2: memref<1x1x1xindex>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.for"(%0, %0, %0) ({
    ^bb0(%arg3: index):
      %1 = "memref.subview"(%arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808, 0, 0>, static_sizes = array<i64: 1, 1, 1>, static_strides = array<i64: 1, 1, 1>}> : (memref<1x1x1xindex>, index) -> memref<1x1x1xindex, strided<[1, 1, 1], offset: ?>>
      %2 = "vector.mask"(%arg1) ({
        %3 = "affine.apply"(%arg3) <{map = affine_map<()[s0] -> (s0 * 2)>}> : (index) -> index
        %4 = "vector.transfer_read"(%arg2, %3, %arg3, %arg3, %arg3, %arg1) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 3, 1, 1>, permutation_map = affine_map<(d0, d1, d2) -> (0)>}> : (memref<1x1x1xindex>, index, index, index, index, vector<1xi1>) -> vector<1xindex>
        "vector.yield"(%4) : (vector<1xindex>) -> ()
      }) : (vector<1xi1>) -> vector<1xindex>
      "vector.transfer_write"(%2, %1, %arg0, %0, %arg0, %arg1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 3, 1>, permutation_map = affine_map<(d0, d1, d2) -> (d2)>}> : (vector<1xindex>, memref<1x1x1xindex, strided<[1, 1, 1], offset: ?>>, index, index, index, vector<1xi1>) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()