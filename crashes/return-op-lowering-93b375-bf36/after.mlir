"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, index, memref<?xi32>, vector<1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: index, %arg2: memref<?xi32>, %arg3: vector<1xi32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg1) : (index) -> i64
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (1)>}> ({
    ^bb0(%arg4: index):
      %1 = "llvm.add"(%0, %0) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
      %2 = "builtin.unrealized_conversion_cast"(%1) : (i64) -> index
      %3 = "affine.vector_load"(%arg0, %2) <{map = affine_map<()[s0] -> (s0)>}> : (memref<1xi32>, index) -> vector<1xi32>
      "affine.vector_store"(%3, %arg0) <{map = affine_map<() -> (0)>}> : (vector<1xi32>, memref<1xi32>) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.vector_store"(%arg3, %arg2) <{map = affine_map<() -> (0)>}> : (vector<1xi32>, memref<?xi32>) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()