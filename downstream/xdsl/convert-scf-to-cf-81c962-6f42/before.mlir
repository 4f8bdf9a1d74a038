"builtin.module"() ({
  "func.func"() <{sym_name = "f", function_type = (index, index) -> index}> ({
  ^bb0(%0: index, %1: index):
    %2 = "scf.index_switch"(%0) <{cases = array<i64: 0>}> ({
      "scf.yield"(%1) : (index) -> ()
    }, {
      "scf.yield"(%0) : (index) -> ()
    }) : (index) -> index
    "func.return"(%2) : (index) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
