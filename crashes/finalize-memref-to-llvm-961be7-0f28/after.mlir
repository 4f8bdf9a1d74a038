"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xf32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (memref<1xf32>) -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
    ^bb0(%arg1: index):
      %1 = "builtin.unrealized_conversion_cast"(%arg1) : (index) -> i64
      %2 = "llvm.mlir.constant"() <{value = 1 : index}> : () -> i64
      %3 = "llvm.extractvalue"(%0) <{position = array<i64: 3>}> : (!llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>) -> !llvm.array<1 x i64>
      %4 = "llvm.alloca"(%2) <{elem_type = !llvm.array<1 x i64>}> : (i64) -> !llvm.ptr
      "llvm.store"(%3, %4) <{ordering = 0 : i64}> : (!llvm.array<1 x i64>, !llvm.ptr) -> ()
      %5 = "llvm.getelementptr"(%4, %1) <{elem_type = !llvm.array<1 x i64>, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: 0, -2147483648>}> : (!llvm.ptr, i64) -> !llvm.ptr
      %6 = "llvm.load"(%5) <{ordering = 0 : i64}> : (!llvm.ptr) -> i64
      %7 = "builtin.unrealized_conversion_cast"(%6) : (i64) -> index
      "affine.for"(%7) <{lowerBoundMap = affine_map<()[s0] -> (s0)>, operandSegmentSizes = array<i32: 1, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
      ^bb0(%arg2: index):
        "affine.yield"() : () -> ()
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()