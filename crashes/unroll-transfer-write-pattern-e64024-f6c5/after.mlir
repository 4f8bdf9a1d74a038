"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<[4]x2xi32>, memref<1x1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<[4]x2xi32>, %arg2: memref<1x1xi32>):
    %0 = "vector.extract_strided_slice"(%arg1) <{offsets = [0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<[4]x2xi32>) -> vector<[2]x2xi32>
    "vector.transfer_write"(%0, %arg2, %arg0, %arg0) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<[2]x2xi32>, memref<1x1xi32>, index, index) -> ()
    %1 = "vector.extract_strided_slice"(%arg1) <{offsets = [2, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<[4]x2xi32>) -> vector<[2]x2xi32>
    %2 = "affine.apply"(%arg0) <{map = affine_map<(d0) -> (d0 + 2)>}> : (index) -> index
    "vector.transfer_write"(%1, %arg2, %2, %arg0) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<[2]x2xi32>, memref<1x1xi32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()