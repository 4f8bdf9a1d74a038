"builtin.module"() ({
  "func.func"() <{function_type = (index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "affine.if"() <{condition = affine_set<() : (0 floordiv 0 == 0)>}> ({
      "scf.yield"(%arg0) : (index) -> ()
    }, {
      "scf.yield"(%arg0) : (index) -> ()
    }) : () -> index
    "func.return"(%0) : (index) -> ()
  }) : () -> ()
}) : () -> ()