"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg0: index):
      %0 = "affine.for"(%arg0, %arg0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 1, 1>, step = 4 : index, upperBoundMap = affine_map<(d0) -> ((d0 floordiv 4) * 4)>}> ({
      ^bb0(%arg3: index, %arg4: index):
        %3 = "arith.constant"() <{value = 1 : index}> : () -> index
        %4 = "arith.constant"() <{value = 1 : index}> : () -> index
        %5 = "arith.constant"() <{value = 1 : index}> : () -> index
        %6 = "arith.constant"() <{value = 1 : index}> : () -> index
        "affine.yield"(%6) : (index) -> ()
      }) : (index, index) -> index
      %1 = "affine.for"(%arg0, %0, %0) <{lowerBoundMap = affine_map<(d0) -> ((d0 floordiv 4) * 4)>, operandSegmentSizes = array<i32: 1, 1, 1>, step = 1 : index, upperBoundMap = affine_map<(d0) -> (d0)>}> ({
      ^bb0(%arg1: index, %arg2: index):
        %2 = "arith.constant"() <{value = 1 : index}> : () -> index
        "affine.yield"(%2) : (index) -> ()
      }) : (index, index, index) -> index
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()