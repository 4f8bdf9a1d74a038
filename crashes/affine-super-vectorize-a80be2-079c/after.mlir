"builtin.module"() ({
  "func.func"() <{function_type = (memref<i32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: i32):
    %0 = "vector.broadcast"(%arg1) : (i32) -> vector<2x2xi32>
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg2: index):
      %1 = "affine.for"(%0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg3: index, %arg4: vector<2x2xi32>):
        "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = affine_map<() -> (0)>}> ({
        ^bb0(%arg5: index):
          "affine.yield"() : () -> ()
        }) : () -> ()
        %2 = "ub.poison"() <{value = #ub.poison}> : () -> i32
        %3 = "vector.transfer_read"(%arg0, %2) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = affine_map<() -> (0)>}> : (memref<i32>, i32) -> vector<2x2xi32>
        "affine.yield"(%3) : (vector<2x2xi32>) -> ()
      }) : (vector<2x2xi32>) -> vector<2x2xi32>
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()