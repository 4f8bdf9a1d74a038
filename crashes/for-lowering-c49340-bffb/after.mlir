"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg0: index):
      %1 = "arith.constant"() <{value = 1 : index}> : () -> index
      "cf.br"(%0)[^bb1] : (index) -> ()
    ^bb1(%2: index):  // 2 preds: ^bb0, ^bb2
      %3 = "arith.cmpi"(%2, %1) <{predicate = 2 : i64}> : (index, index) -> i1
      "cf.cond_br"(%3)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
    ^bb2:  // pred: ^bb1
      %4 = "arith.addi"(%2, %1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "cf.br"(%4)[^bb1] : (index) -> ()
    ^bb3:  // pred: ^bb1
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()