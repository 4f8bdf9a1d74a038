"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xi32>, memref<?xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xi32>, %arg1: memref<?xi32>):
    %0 = "memref.expand_shape"(%arg1) <{reassociation = [[0, 1]], static_output_shape = array<i64: 1, 1>}> : (memref<?xi32>) -> memref<1x1xi32>
    "iree_codegen.store_to_buffer"(%arg0, %0) : (tensor<1x1xi32>, memref<1x1xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()