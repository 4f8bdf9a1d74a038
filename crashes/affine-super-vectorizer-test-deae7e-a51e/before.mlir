"func.func"() <{sym_name = "f", function_type = (i32, memref<i32>) -> ()}> ({
^bb0(%0: i32, %1: memref<i32>):
  "affine.for"() <{operandSegmentSizes = array<i32: 0, 0, 0>, lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (0)>, step = 1 : index}> ({
  ^bb0(%2: index):
    "affine.for"() <{operandSegmentSizes = array<i32: 0, 0, 0>, lowerBoundMap = affine_map<() -> (0)>, step = 1 : index, upperBoundMap = affine_map<()[s0] -> (s0)>}> ({
    ^bb0(%3: index):
      "affine.store"(%0, %1) <{map = affine_map<() -> ()>}> : (i32, memref<i32>) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.yield"() : () -> ()
  }) : () -> ()
  "func.return"() : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorizer-test{vectorize-affine-loop-nest=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
