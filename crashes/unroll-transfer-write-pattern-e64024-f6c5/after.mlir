"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<[4]x2xi32>, memref<1x2x2xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<[4]x2xi32>, %arg2: memref<1x2x2xi32>):
    %0 = "vector.extract_strided_slice"(%arg1) <{offsets = [0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<[4]x2xi32>) -> vector<[2]x2xi32>
    "vector.transfer_write"(%0, %arg2, %arg0, %arg0, %arg0) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = affine_map<(d0, d1, d2) -> (d1, d2)>}> : (vector<[2]x2xi32>, memref<1x2x2xi32>, index, index, index) -> ()
    %1 = "vector.extract_strided_slice"(%arg1) <{offsets = [2, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<[4]x2xi32>) -> vector<[2]x2xi32>
    %2 = "affine.apply"(%arg0) <{map = affine_map<(d0) -> (d0 + 2)>}> : (index) -> index
    "vector.transfer_write"(%1, %arg2, %arg0, %2, %arg0) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = affine_map<(d0, d1, d2) -> (d1, d2)>}> : (vector<[2]x2xi32>, memref<1x2x2xi32>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()