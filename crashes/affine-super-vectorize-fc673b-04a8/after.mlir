"builtin.module"() ({
  "func.func"() <{function_type = (memref<i32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: i32):
    %0 = "vector.broadcast"(%arg1) : (i32) -> vector<2xi32>
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg2: index):
      "vector.transfer_write"(%0, %arg0) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 0, 0>, permutation_map = affine_map<() -> (0)>}> : (vector<2xi32>, memref<i32>) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()