"builtin.module"() ({
  "func.func"() <{function_type = (i32, memref<i32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: memref<i32>):
    %0 = "vector.broadcast"(%arg0) : (i32) -> vector<4xi32>
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 4 : index, upperBoundMap = affine_map<() -> (1)>}> ({
    ^bb0(%arg2: index):
      "vector.transfer_write"(%0, %arg1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 0, 0>, permutation_map = affine_map<() -> (0)>}> : (vector<4xi32>, memref<i32>) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()