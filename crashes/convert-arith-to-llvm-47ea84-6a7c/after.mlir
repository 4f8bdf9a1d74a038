"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2xf32>):
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (1)>}> ({
    ^bb0(%arg1: index):
      %0 = "llvm.mlir.constant"() <{value = 1 : index}> : () -> i64
      %1 = "builtin.unrealized_conversion_cast"(%0) : (i64) -> index
      %2 = "affine.load"(%arg0, %1) <{map = affine_map<(d0) -> (d0)>}> : (memref<2xf32>, index) -> f32
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()