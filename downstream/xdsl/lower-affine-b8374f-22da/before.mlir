"builtin.module"() ({
  "func.func"() <{sym_name = "f", function_type = (index) -> index}> ({
  ^bb0(%0: index):
    %1 = "affine.apply"(%0) <{map = affine_map<()[s0] -> ((s0 mod 2))>}> : (index) -> index
    "func.return"(%1) : (index) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
