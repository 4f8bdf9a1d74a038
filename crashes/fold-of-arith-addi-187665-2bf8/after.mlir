"builtin.module"() ({
  "func.func"() <{function_type = () -> i32, sym_name = "f"}> ({
    %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %2 = "arith.muli"(%1, %1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "func.return"(%2) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> i32, sym_name = "helper0", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "helper1", sym_visibility = "private"}> ({
    %0 = "func.call"(<<NULL VALUE>>) <{callee = @helper0}> : (<<NULL TYPE>>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()