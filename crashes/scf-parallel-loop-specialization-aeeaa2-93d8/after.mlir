"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "affine.min"() <{map = affine_map<() -> (0)>}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.cmpi"(%1, %2) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%3) ({
      %9 = "scf.parallel"(%0, %2, %0, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
      ^bb0(%arg10: index):
        "scf.reduce"(%arg0) ({
        ^bb0(%arg11: i32, %arg12: i32):
          "scf.reduce.return"(%arg11) : (i32) -> ()
        }) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %8 = "scf.parallel"(%0, %1, %0, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
      ^bb0(%arg7: index):
        "scf.reduce"(%arg0) ({
        ^bb0(%arg8: i32, %arg9: i32):
          "scf.reduce.return"(%arg8) : (i32) -> ()
        }) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.cmpi"(%1, %4) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%5) ({
      %7 = "scf.parallel"(%0, %4, %0, %7) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
      ^bb0(%arg4: index):
        "scf.reduce"(%7) ({
        ^bb0(%arg5: i32, %arg6: i32):
          "scf.reduce.return"(%arg5) : (i32) -> ()
        }) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %6 = "scf.parallel"(%0, %1, %0, %7) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
      ^bb0(%arg1: index):
        "scf.reduce"(%7) ({
        ^bb0(%arg2: i32, %arg3: i32):
          "scf.reduce.return"(%arg2) : (i32) -> ()
        }) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()