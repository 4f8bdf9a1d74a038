"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<?x1x1x3xi32>, memref<1x3x1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<?x1x1x3xi32>, %arg2: memref<1x3x1xi32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    "scf.for"(%1, %arg0, %0) ({
    ^bb0(%arg3: index):
      %2 = "memref.subview"(%arg1, %arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>, static_offsets = array<i64: 0, 0, 3, 0>, static_sizes = array<i64: 1, 1, 3, 1>, static_strides = array<i64: 1, 1, 1, -9223372036854775808>}> : (memref<?x1x1x3xi32>, index) -> memref<1x1x3xi32, strided<[3, 3, 3], offset: 9>>
      "memref.copy"(%2, %arg2) : (memref<1x1x3xi32, strided<[3, 3, 3], offset: 9>>, memref<1x3x1xi32>) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()