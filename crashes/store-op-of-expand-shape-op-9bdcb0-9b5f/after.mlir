"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<1xi32>, memref<i32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<1xi32>, %arg2: memref<i32>):
    "vector.store"(%arg1, %arg2) <{nontemporal = false}> : (vector<1xi32>, memref<i32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()