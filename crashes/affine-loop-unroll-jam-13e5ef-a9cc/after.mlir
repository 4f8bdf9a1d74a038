"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    "affine.if"(%0) <{condition = affine_set<(d0) : (0 >= 0)>}> ({
      %8:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg16: index, %arg17: i32, %arg18: i32, %arg19: i32, %arg20: i32):
        "affine.yield"(%arg17, %arg18, %arg19, %arg20) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "affine.yield"() : () -> ()
    }, {
    }) : (index) -> ()
    %1 = "affine.apply"(%0) <{map = affine_map<(d0) -> (d0 + 1)>}> : (index) -> index
    "affine.if"(%1) <{condition = affine_set<(d0) : (0 >= 0)>}> ({
      %7:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg12: index, %arg13: i32, %arg14: i32, %arg15: i32):
        "affine.yield"(%arg18, %arg18, %arg14, %arg15) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "affine.yield"() : () -> ()
    }, {
    }) : (index) -> ()
    %2 = "affine.apply"(%0) <{map = affine_map<(d0) -> (d0 + 2)>}> : (index) -> index
    "affine.if"(%2) <{condition = affine_set<(d0) : (0 >= 0)>}> ({
      %6:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg8: index, %arg9: i32, %arg10: i32, %arg11: i32):
        "affine.yield"(%arg19, %arg19, %arg19, %arg11) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "affine.yield"() : () -> ()
    }, {
    }) : (index) -> ()
    %3 = "affine.apply"(%0) <{map = affine_map<(d0) -> (d0 + 3)>}> : (index) -> index
    "affine.if"(%3) <{condition = affine_set<(d0) : (0 >= 0)>}> ({
      %5:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg4: index, %arg5: i32, %arg6: i32, %arg7: i32):
        "affine.yield"(%arg20, %arg20, %arg20, %arg20) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "affine.yield"() : () -> ()
    }, {
    }) : (index) -> ()
    "affine.for"() <{lowerBoundMap = affine_map<() -> (4)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (6)>}> ({
    ^bb0(%arg1: index):
      "affine.if"(%arg1) <{condition = affine_set<(d0) : (0 >= 0)>}> ({
        %4 = "affine.for"(%arg0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
        ^bb0(%arg2: index, %arg3: i32):
          "affine.yield"(%arg3) : (i32) -> ()
        }) : (i32) -> i32
        "affine.yield"() : () -> ()
      }, {
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()