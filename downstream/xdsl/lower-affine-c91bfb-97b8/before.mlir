"builtin.module"() ({
  "func.func"() <{sym_name = "f", function_type = (index) -> ()}> ({
  ^bb0(%0: index):
    "affine.for"(%0) <{operandSegmentSizes = array<i32: 0, 1, 0>, lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<()[s0] -> (s0)>, step = 1 : index}> ({
    ^bb0(%1: index):
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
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
