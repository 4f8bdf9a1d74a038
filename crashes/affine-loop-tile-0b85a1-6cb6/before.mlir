"func.func"() <{sym_name = "f", function_type = (vector<1xi32>, memref<1xi32, strided<[?]>>) -> ()}> ({
^bb0(%0: vector<1xi32>, %1: memref<1xi32, strided<[?]>>):
  "affine.for"() <{operandSegmentSizes = array<i32: 0, 0, 0>, lowerBoundMap = affine_map<() -> (0)>, step = 1 : index, upperBoundMap = affine_map<()[s0] -> (s0)>}> ({
  ^bb0(%2: index):
    "affine.vector_store"(%0, %1) <{map = affine_map<() -> (0)>}> : (vector<1xi32>, memref<1xi32, strided<[?]>>) -> ()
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
