"func.func"() <{sym_name = "f", function_type = (index, index) -> index}> ({
^bb0(%0: index, %1: index):
  %2 = "affine.if"(%0) ({
    "affine.yield"(%0) : (index) -> ()
  }, {
    "affine.yield"(%1) : (index) -> ()
  }) {condition = affine_set<(d0) : (d0 + (d0 floordiv 4 * 4 floordiv 4 * 4 + -1) >= 0)>} : (index) -> index
  "func.return"(%2) : (index) -> ()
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
