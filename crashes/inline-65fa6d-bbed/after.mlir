"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg2: index, %arg3: memref<1xf32>):
    %2 = "affine.vector_load"(%arg3, %arg2) <{map = affine_map<(d0) -> (d0)>}> : (memref<1xf32>, index) -> vector<1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<1xf32>) -> (), sym_name = "g"}> ({
  ^bb0(%arg0: memref<1xf32>):
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (1)>}> ({
    ^bb0(%arg1: index):
      %0 = "arith.addi"(%arg1, %arg1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %1 = "affine.vector_load"(%arg0, %0) <{map = affine_map<(d0) -> (d0)>}> : (memref<1xf32>, index) -> vector<1xf32>
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()