"builtin.module"() ({
  "func.func"() <{function_type = (i32, index) -> i32, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "affine.apply"(%arg1) <{map = affine_map<()[s0] -> (-s0 + 1)>}> : (index) -> index
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8:3 = "scf.for"(%1, %7, %3, %arg0, %arg1, %arg0) ({
    ^bb0(%arg2: index, %arg3: i32, %arg4: index, %arg5: i32):
      %9:2 = "affine.delinearize_index"(%arg2, %4) <{static_basis = array<i64: 0, -9223372036854775808>}> : (index, index) -> (index, index)
      %10 = "affine.apply"(%9#1, %arg1) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
      %11 = "affine.apply"(%9#0, %arg1) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
      "scf.yield"(%arg3, %arg1, %arg5) : (i32, index, i32) -> ()
    }) : (index, index, index, i32, index, i32) -> (i32, index, i32)
    "func.return"(%8#0) : (i32) -> ()
  }) : () -> ()
}) : () -> ()