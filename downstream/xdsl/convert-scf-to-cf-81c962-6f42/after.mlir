"builtin.module"() ({
  "func.func"() <{sym_name = "f", function_type = (index, index) -> index}> ({
  ^bb0(%0: index, %1: index):
    %2 = "arith.index_cast"(%0) : (index) -> i32
    "cf.switch"(%2) [^bb2, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<0> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb1:
    "cf.br"(%0) [^bb3] : (index) -> ()
  ^bb2:
    "cf.br"(%1) [^bb3] : (index) -> ()
  ^bb3(%3: index):
    "func.return"(%3) : (index) -> ()
  }) : () -> ()
}) : () -> ()
