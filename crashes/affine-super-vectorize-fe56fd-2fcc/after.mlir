"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>):
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg1: index):
      "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg2: index):
        %0 = "affine.apply"(%arg2, %arg1) <{map = affine_map<(d0, d1) -> (d0 + d1)>}> : (index, index) -> index
        %1 = "ub.poison"() <{value = #ub.poison}> : () -> i32
        %2 = "vector.transfer_read"(%arg0, %0, %1) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0, d0)>}> : (memref<1xi32>, index, i32) -> vector<2x2xi32>
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()