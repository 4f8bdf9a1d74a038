"builtin.module"() ({
  "func.func"() <{sym_name = "f", function_type = (i32, index) -> ()}> ({
  ^bb0(%0: i32, %1: index):
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.for"(%1, %1, %2) ({
    ^bb0(%3: index):
      %4 = "arith.floordivsi"(%0, %0) : (i32, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(licm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
