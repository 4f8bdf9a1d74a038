"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg0: index):
      %0 = "affine.apply"() <{map = affine_map<() -> (0)>}> : () -> index
      %1 = "affine.apply"(%arg0) <{map = affine_map<(d0) -> (0)>}> : (index) -> index
      %2 = "affine.apply"(%0, %1) <{map = affine_map<(d0)[s0] -> (d0 * s0)>}> : (index, index) -> index
      "affine.for"(%2) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = affine_map<()[s0] -> (s0)>}> ({
      ^bb0(%arg1: index):
        %3 = "affine.apply"(%arg1, %1) <{map = affine_map<(d0)[s0] -> (d0 mod s0)>}> : (index, index) -> index
        %4 = "affine.apply"(%arg1, %1) <{map = affine_map<(d0)[s0] -> (d0 floordiv s0)>}> : (index, index) -> index
        "affine.yield"() : () -> ()
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()