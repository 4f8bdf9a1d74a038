"func.func"() <{function_type = (vector<1xi32>, memref<i32>) -> (), sym_name = "f"}> ({
^bb0(%0: vector<1xi32>, %1: memref<i32>):
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<()[s0] -> (s0)>}> ({
  ^bb0(%2: index):
    "affine.vector_store"(%0, %1) <{map = affine_map<() -> ()>}> : (vector<1xi32>, memref<i32>) -> ()
    "affine.yield"() : () -> ()
  }) : () -> ()
  "func.return"() : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
