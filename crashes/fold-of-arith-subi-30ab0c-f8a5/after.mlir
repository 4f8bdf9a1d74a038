"builtin.module"() ({
  "func.func"() <{function_type = (i32, index) -> i32, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    "cf.br"(%0)[^bb1] : (index) -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb2
    %1 = "arith.cmpi"(<<NULL VALUE>>, %0) <{predicate = 1 : i64}> : (<<NULL TYPE>>, index) -> i1
    "cf.cond_br"(%1)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb2:  // pred: ^bb1
    "cf.br"()[^bb1] : () -> ()
  ^bb3:  // pred: ^bb1
    %2 = "arith.subi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "func.return"(%2) : (i32) -> ()
  }) : () -> ()
}) : () -> ()