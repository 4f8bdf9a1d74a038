"builtin.module"() ({
  "func.func"() <{function_type = (memref<8x8xi32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<8x8xi32>, %arg1: i32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    %9 = "arith.constant"() <{value = 0 : index}> : () -> index
    %10 = "arith.constant"() <{value = 1 : index}> : () -> index
    %11 = "arith.constant"() <{value = 0 : index}> : () -> index
    %12 = "arith.constant"() <{value = 0 : index}> : () -> index
    %13 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1x1xi32, 1>
    %14 = "affine.load"(%16) <{map = affine_map<() -> (0, 0)>}> : (memref<8x8xi32>) -> i32
    "affine.store"(%14, %13) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<1x1xi32, 1>) -> ()
    %15 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1x1xi32, 1>
    "affine.store"(%arg1, %15) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<1x1xi32, 1>) -> ()
    %16 = "memref.get_global"() <{name = @global0}> : () -> memref<8x8xi32>
    %17 = "affine.load"(%13) <{map = affine_map<() -> (0, 0)>}> : (memref<1x1xi32, 1>) -> i32
    "affine.store"(%17, %13) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<1x1xi32, 1>) -> ()
    %18 = "affine.load"(%13) <{map = affine_map<() -> (0, 0)>}> : (memref<1x1xi32, 1>) -> i32
    "affine.store"(%18, %16) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<8x8xi32>) -> ()
    %19 = "affine.load"(%15) <{map = affine_map<() -> (0, 0)>}> : (memref<1x1xi32, 1>) -> i32
    "affine.store"(%19, %arg0) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<8x8xi32>) -> ()
    "memref.dealloc"(%15) : (memref<1x1xi32, 1>) -> ()
    "memref.dealloc"(%13) : (memref<1x1xi32, 1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "memref.global"() <{initial_value = dense<0> : tensor<8x8xi32>, sym_name = "global0", sym_visibility = "private", type = memref<8x8xi32>}> : () -> ()
}) : () -> ()