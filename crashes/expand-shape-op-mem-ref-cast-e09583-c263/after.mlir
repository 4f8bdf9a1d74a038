"builtin.module"() ({
  "func.func"() <{function_type = (index, i32, memref<?x1x1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: i32, %arg2: memref<?x1x1xi32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.expand_shape"(%arg2, %arg0) <{reassociation = [[0], [1, 2], [3]], static_output_shape = array<i64: -9223372036854775808, 1, 1, 0>}> : (memref<?x1x1xi32>, index) -> memref<?x1x1x0xi32>
    "memref.store"(%arg1, %1, %0, %0, %0, %0) : (i32, memref<?x1x1x0xi32>, index, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()