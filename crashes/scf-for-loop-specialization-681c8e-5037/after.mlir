"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "affine.min"() <{map = affine_map<() -> (0)>}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.cmpi"(%1, %2) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%3) ({
      %9 = "scf.for"(%0, %2, %0, %arg0) ({
      ^bb0(%arg7: index, %arg8: i32):
        "scf.yield"(%arg8) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %8 = "scf.for"(%0, %1, %0, %arg0) ({
      ^bb0(%arg5: index, %arg6: i32):
        "scf.yield"(%arg6) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.cmpi"(%1, %4) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%5) ({
      %7 = "scf.for"(%0, %4, %0, %7) ({
      ^bb0(%arg3: index, %arg4: i32):
        "scf.yield"(%arg4) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %6 = "scf.for"(%0, %1, %0, %7) ({
      ^bb0(%arg1: index, %arg2: i32):
        "scf.yield"(%arg2) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()