"builtin.module"() ({
  "func.func"() <{function_type = (memref<i32>, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: i32, %arg2: i32):
    %0 = "affine.apply"(%arg2, %arg2, %arg1) <{map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>}> : (i32, i32, i32) -> index
    %1 = "arith.index_cast"(%0) : (index) -> i32
    "scf.for"(%arg2, %1, %arg1) ({
    ^bb0(%arg4: i32):
      "memref.store"(%arg1, %arg0) : (i32, memref<i32>) -> ()
      "scf.yield"() : () -> ()
    }) : (i32, i32, i32) -> ()
    "scf.for"(%1, %arg2, %arg1) ({
    ^bb0(%arg3: i32):
      "memref.store"(%arg1, %arg0) : (i32, memref<i32>) -> ()
      "scf.yield"() : () -> ()
    }) : (i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()