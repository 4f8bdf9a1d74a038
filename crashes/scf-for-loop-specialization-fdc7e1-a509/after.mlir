"builtin.module"() ({
  "func.func"() <{function_type = (index, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: i32):
    %0 = "affine.min"() <{map = affine_map<() -> (0)>}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.cmpi"(%0, %2) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%3) ({
      %10 = "scf.for"(%arg0, %2, %1, %arg1) ({
      ^bb0(%arg10: index, %arg11: i32):
        "scf.yield"(%arg11) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %9 = "scf.for"(%arg0, %0, %1, %arg1) ({
      ^bb0(%arg8: index, %arg9: i32):
        "scf.yield"(%arg9) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    %4 = "scf.for"(%arg0, %1, %1, %8) ({
    ^bb0(%arg6: index, %arg7: i32):
      "scf.yield"(%8) : (index) -> ()
    }) : (index, index, index, index) -> i32
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.cmpi"(%0, %5) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%6) ({
      %8 = "scf.for"(%1, %5, %1, %1) ({
      ^bb0(%arg4: index, %arg5: index):
        "scf.yield"(%arg0) : (index) -> ()
      }) : (index, index, index, index) -> index
      "scf.yield"() : () -> ()
    }, {
      %7 = "scf.for"(%1, %0, %1, %1) ({
      ^bb0(%arg2: index, %arg3: index):
        "scf.yield"(%arg0) : (index) -> ()
      }) : (index, index, index, index) -> index
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()