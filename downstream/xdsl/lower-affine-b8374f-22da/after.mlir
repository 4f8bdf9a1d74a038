"builtin.module"() ({
  "func.func"() <{sym_name = "f", function_type = (index) -> index}> ({
  ^bb0(%0: index):
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "arith.remsi"(%0, %1) : (index, index) -> index
    "func.return"(%2) : (index) -> ()
  }) : () -> ()
}) : () -> ()
