"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<0xf32>
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    "scf.for"(%1, %1, %arg0) ({
    ^bb0(%arg1: index):
      %2 = "memref.subview"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (memref<0xf32>, index) -> memref<?xf32, strided<[1]>>
      %3 = "memref.cast"(%2) : (memref<?xf32, strided<[1]>>) -> memref<?xf32>
      "linalg.generic"(%3) <{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
      ^bb0(%arg2: f32):
        "linalg.yield"(%arg2) : (f32) -> ()
      }) : (memref<?xf32>) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()