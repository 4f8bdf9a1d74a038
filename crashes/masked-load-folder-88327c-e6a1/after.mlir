"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xf32, strided<[8], offset: 3>>, vector<2xf32>, index) -> vector<2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2xf32, strided<[8], offset: 3>>, %arg1: vector<2xf32>, %arg2: index):
    %0 = "vector.load"(%arg0, %arg2) <{nontemporal = false}> : (memref<2xf32, strided<[8], offset: 3>>, index) -> vector<2xf32>
    "func.return"(%0) : (vector<2xf32>) -> ()
  }) : () -> ()
}) : () -> ()