"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i32, sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.subi"(%0, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.subi"(%0, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %4 = "arith.addi"(%1, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %5 = "arith.divui"(%4, %0) : (index, index) -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 2 : index}> : () -> index
    %8 = "arith.addi"(%5, %6) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %9 = "arith.divui"(%8, %7) : (index, index) -> index
    %10 = "arith.muli"(%0, %9) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %11 = "scf.for"(%0, %0, %10, %arg0) ({
    ^bb0(%arg1: index, %arg2: i32):
      %12 = "arith.addi"(%arg1, %10) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %13 = "arith.minsi"(%0, %12) : (index, index) -> index
      "scf.for"(%arg1, %13, %0) ({
      ^bb0(%arg3: index):
        %14 = "arith.constant"() <{value = 1 : i32}> : () -> i32
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"(%14) : (i32) -> ()
    }) : (index, index, index, i32) -> i32
    "func.return"(%11) : (i32) -> ()
  }) : () -> ()
}) : () -> ()