"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: i32):
    %0 = "vector.broadcast"(%arg1) : (i32) -> vector<2x2xi32>
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg2: index):
      %1 = "affine.for"(%0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg3: index, %arg4: vector<2x2xi32>):
        "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = affine_map<() -> (0)>}> ({
        ^bb0(%arg5: index):
          "affine.yield"() : () -> ()
        }) : () -> ()
        %2 = "affine.apply"() <{map = affine_map<() -> (0)>}> : () -> index
        %3 = "ub.poison"() <{value = #ub.poison}> : () -> i32
        %4 = "vector.transfer_read"(%arg0, %2, %3) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (0)>}> : (memref<1xi32>, index, i32) -> vector<2x2xi32>
        "affine.yield"(%4) : (vector<2x2xi32>) -> ()
      }) : (vector<2x2xi32>) -> vector<2x2xi32>
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()