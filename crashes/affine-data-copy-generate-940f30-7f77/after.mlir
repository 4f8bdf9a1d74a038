"builtin.module"() ({
  "func.func"() <{function_type = (memref<8x8xi32>, i32) -> i32, sym_name = "f"}> ({
  ^bb0(%arg0: memref<8x8xi32>, %arg1: i32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1x1xi32, 1>
    %10 = "affine.load"(%12) <{map = affine_map<() -> (0, 0)>}> : (memref<8x8xi32>) -> i32
    "affine.store"(%10, %9) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<1x1xi32, 1>) -> ()
    %11 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1x1xi32, 1>
    "affine.store"(%arg1, %11) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<1x1xi32, 1>) -> ()
    %12 = "memref.get_global"() <{name = @global0}> : () -> memref<8x8xi32>
    %13 = "affine.load"(%9) <{map = affine_map<() -> (0, 0)>}> : (memref<1x1xi32, 1>) -> i32
    %14 = "affine.load"(%11) <{map = affine_map<() -> (0, 0)>}> : (memref<1x1xi32, 1>) -> i32
    "affine.store"(%14, %arg0) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<8x8xi32>) -> ()
    "memref.dealloc"(%11) : (memref<1x1xi32, 1>) -> ()
    "memref.dealloc"(%9) : (memref<1x1xi32, 1>) -> ()
    "func.return"(%13) : (i32) -> ()
  }) : () -> ()
  "memref.global"() <{initial_value = dense<0> : tensor<8x8xi32>, sym_name = "global0", sym_visibility = "private", type = memref<8x8xi32>}> : () -> ()
}) : () -> ()