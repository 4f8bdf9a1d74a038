"func.func"() <{sym_name = "f", function_type = (memref<6xindex>, memref<1x1xindex>, index) -> index}> ({
^bb0(%0: memref<6xindex>, %1: memref<1x1xindex>, %2: index):
  "affine.for"() <{operandSegmentSizes = array<i32: 0, 0, 0>, lowerBoundMap = affine_map<() -> (0)>, step = 1 : index, upperBoundMap = affine_map<()[s0] -> (s0)>}> ({
  ^bb0(%3: index):
    "affine.for"() <{operandSegmentSizes = array<i32: 0, 0, 0>, lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index}> ({
    ^bb0(%4: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.yield"() : () -> ()
  }) : () -> ()
  %5 = "arith.constant"() <{value = 9223372036854775807 : index}> : () -> index
  %6, %7 = "affine.for"(%5, %2) <{operandSegmentSizes = array<i32: 0, 0, 2>, lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index}> ({
  ^bb0(%8: index, %9: index, %10: index):
    "affine.store"(%5, %1, %2, %8) <{map = affine_map<(d0, d1) -> (d0 * -1 + 3, d1)>}> : (index, memref<1x1xindex>, index, index) -> ()
    "affine.yield"(%9, %9) : (index, index) -> ()
  }) : (index, index) -> (index, index)
  "affine.for"() <{operandSegmentSizes = array<i32: 0, 0, 0>, lowerBoundMap = affine_map<() -> (-3)>, upperBoundMap = affine_map<() -> (-4)>, step = 2 : index}> ({
  ^bb0(%11: index):
    "affine.if"(%11, %7) ({
      "affine.yield"() : () -> ()
    }, {
      "affine.yield"() : () -> ()
    }) {condition = affine_set<(d0, d1) : (d0 + d0 * -1 == 0, d1 >= 0)>} : (index, index) -> ()
    "affine.store"(%11, %0, %11) <{map = affine_map<(d0) -> (d0 + 3)>}> : (index, memref<6xindex>, index) -> ()
    "affine.yield"() : () -> ()
  }) : () -> ()
  "func.return"(%6) : (index) -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm{use-generic-functions=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
