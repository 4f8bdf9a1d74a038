"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xi32>) -> vector<[1]x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xi32>):
    "func.return"(%arg0) : (vector<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()