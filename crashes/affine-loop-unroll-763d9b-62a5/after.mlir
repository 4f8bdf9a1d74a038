"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<i32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<i32>, %arg2: i32):
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg3: index):
      %0 = "affine.for"(%arg0, %arg0) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 1, 1>, step = 4 : index, upperBoundMap = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>}> ({
      ^bb0(%arg6: index, %arg7: index):
        "affine.store"(%arg2, %arg1) <{map = affine_map<() -> ()>}> : (i32, memref<i32>) -> ()
        "affine.store"(%arg2, %arg1) <{map = affine_map<() -> ()>}> : (i32, memref<i32>) -> ()
        "affine.store"(%arg2, %arg1) <{map = affine_map<() -> ()>}> : (i32, memref<i32>) -> ()
        "affine.store"(%arg2, %arg1) <{map = affine_map<() -> ()>}> : (i32, memref<i32>) -> ()
        "affine.yield"(%arg7) : (index) -> ()
      }) : (index, index) -> index
      %1 = "affine.for"(%arg0, %0, %0) <{lowerBoundMap = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>, operandSegmentSizes = array<i32: 1, 1, 1>, step = 1 : index, upperBoundMap = affine_map<()[s0] -> (s0)>}> ({
      ^bb0(%arg4: index, %arg5: index):
        "affine.store"(%arg2, %arg1) <{map = affine_map<() -> ()>}> : (i32, memref<i32>) -> ()
        "affine.yield"(%arg5) : (index) -> ()
      }) : (index, index, index) -> index
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()