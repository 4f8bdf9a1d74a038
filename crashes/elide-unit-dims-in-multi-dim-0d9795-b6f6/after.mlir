"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xf32>, f32) -> f32, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xf32>, %arg1: f32):
    %0 = "vector.extract"(%arg0) <{static_position = array<i64: 0>}> : (vector<1xf32>) -> f32
    %1 = "arith.maxsi"(%arg1, %0) : (f32, f32) -> f32
    "func.return"(%1) : (f32) -> ()
  }) : () -> ()
}) : () -> ()