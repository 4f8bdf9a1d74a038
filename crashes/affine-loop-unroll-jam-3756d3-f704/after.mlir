"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 4 : index}> : () -> index
    %2:4 = "affine.for"(%0, %6, %8, %10) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index):
      %5 = "arith.constant"() <{value = 1 : index}> : () -> index
      %6 = "affine.apply"(%0) <{map = affine_map<(d0) -> (d0 + 1)>}> : (index) -> index
      %7 = "arith.constant"() <{value = 1 : index}> : () -> index
      %8 = "affine.apply"(%0) <{map = affine_map<(d0) -> (d0 + 2)>}> : (index) -> index
      %9 = "arith.constant"() <{value = 1 : index}> : () -> index
      %10 = "affine.apply"(%0) <{map = affine_map<(d0) -> (d0 + 3)>}> : (index) -> index
      %11 = "arith.constant"() <{value = 1 : index}> : () -> index
      "affine.yield"(%5, %7, %9, %11) : (index, index, index, index) -> ()
    }) : (index, index, index, index) -> (index, index, index, index)
    %3 = "affine.for"(%1) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg0: index, %arg1: index):
      %4 = "arith.constant"() <{value = 1 : index}> : () -> index
      "affine.yield"(%4) : (index) -> ()
    }) : (index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()