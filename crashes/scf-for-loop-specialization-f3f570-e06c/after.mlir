"builtin.module"() ({
  "func.func"() <{function_type = (index, i32, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: i32, %arg2: index):
    %0 = "affine.min"() <{map = affine_map<() -> (0)>}> : () -> index
    %1 = "scf.for"(%arg0, %arg0, %arg2, %arg1) ({
    ^bb0(%arg7: index, %arg8: i32):
      %6 = "arith.constant"() <{value = 0 : index}> : () -> index
      %7 = "arith.cmpi"(%0, %6) <{predicate = 0 : i64}> : (index, index) -> i1
      "scf.if"(%7) ({
        %9 = "scf.for"(%arg0, %6, %arg2, %arg8) ({
        ^bb0(%arg11: index, %arg12: i32):
          "scf.yield"(%arg12) : (i32) -> ()
        }) : (index, index, index, i32) -> i32
        "scf.yield"() : () -> ()
      }, {
        %8 = "scf.for"(%arg0, %0, %arg2, %arg8) ({
        ^bb0(%arg9: index, %arg10: i32):
          "scf.yield"(%arg10) : (i32) -> ()
        }) : (index, index, index, i32) -> i32
        "scf.yield"() : () -> ()
      }) : (i1) -> ()
      "scf.yield"(%5) : (index) -> ()
    }) : (index, index, index, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.cmpi"(%0, %2) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%3) ({
      %5 = "scf.for"(%arg0, %2, %arg2, %2) ({
      ^bb0(%arg5: index, %arg6: index):
        "scf.yield"(%arg6) : (index) -> ()
      }) : (index, index, index, index) -> index
      "scf.yield"() : () -> ()
    }, {
      %4 = "scf.for"(%arg0, %0, %arg2, %0) ({
      ^bb0(%arg3: index, %arg4: index):
        "scf.yield"(%arg4) : (index) -> ()
      }) : (index, index, index, index) -> index
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()