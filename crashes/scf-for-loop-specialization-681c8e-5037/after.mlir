"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "affine.min"() <{map = affine_map<() -> (0)>}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.cmpi"(%1, %2) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%3) ({
      %10 = "scf.for"(%0, %2, %0, %arg0) ({
      ^bb0(%arg10: index, %arg11: i32):
        "scf.yield"(%arg11) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %9 = "scf.for"(%0, %1, %0, %arg0) ({
      ^bb0(%arg8: index, %arg9: i32):
        "scf.yield"(%arg9) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    %4 = "scf.parallel"(%1, %1, %0, %8) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
    ^bb0(%arg5: index):
      "scf.reduce"(%8) ({
      ^bb0(%arg6: i32, %arg7: i32):
        "scf.reduce.return"(%arg6) : (i32) -> ()
      }) : (i32) -> ()
    }) : (index, index, index, i32) -> i32
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.cmpi"(%1, %5) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%6) ({
      %8 = "scf.for"(%0, %5, %0, %4) ({
      ^bb0(%arg3: index, %arg4: i32):
        "scf.yield"(%arg4) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %7 = "scf.for"(%0, %1, %0, %4) ({
      ^bb0(%arg1: index, %arg2: i32):
        "scf.yield"(%arg2) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()