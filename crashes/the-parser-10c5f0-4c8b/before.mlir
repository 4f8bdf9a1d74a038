"func.func"() <{sym_name = "f", function_type = (index) -> index}> ({
^bb0(%0: index):
  %1 = "affine.apply"(%0, %0) <{map = affine_map<(d0)[s0] -> (d0 + (d0 floordiv s0 * s0 + -1))>}> : (index, index) -> index
  "func.return"(%1) : (index) -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
