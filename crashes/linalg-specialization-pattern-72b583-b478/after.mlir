"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x?xi32>, memref<1x1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x?xi32>, %arg1: memref<1x1xi32>):
    "linalg.transpose"(%arg0, %arg1) <{permutation = array<i64: 1, 0>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      "linalg.yield"(%arg2) : (i32) -> ()
    }) : (memref<1x?xi32>, memref<1x1xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()