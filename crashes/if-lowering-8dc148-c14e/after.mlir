"builtin.module"() ({
  "func.func"() <{function_type = (memref<i32>, i1, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: i1, %arg2: i32):
    "emitc.if"(%arg1) ({
      "emitc.yield"() : () -> ()
    }, {
      "affine.store"(%arg2, %arg0) <{map = affine_map<() -> ()>}> : (i32, memref<i32>) -> ()
      "emitc.yield"() : () -> ()
    }) : (i1) -> ()
    "emitc.return"() : () -> ()
  }) : () -> ()
}) : () -> ()