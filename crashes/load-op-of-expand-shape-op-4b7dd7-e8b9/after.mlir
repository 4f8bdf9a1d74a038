"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, index) -> vector<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: index):
    %0 = "vector.load"(%arg0) <{nontemporal = false}> : (memref<f32>) -> vector<1xf32>
    "func.return"(%0) : (vector<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()