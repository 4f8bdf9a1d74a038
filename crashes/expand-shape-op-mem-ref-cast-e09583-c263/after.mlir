"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<?x1x1xi32>) -> memref<?x1x1x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<?x1x1xi32>):
    %0 = "memref.expand_shape"(%arg1, %arg0) <{reassociation = [[0], [1, 2], [3]], static_output_shape = array<i64: -9223372036854775808, 1, 1, 0>}> : (memref<?x1x1xi32>, index) -> memref<?x1x1x0xi32>
    %1 = "memref.cast"(%0) : (memref<?x1x1x0xi32>) -> memref<?x1x1x?xi32>
    "func.return"(%1) : (memref<?x1x1x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()