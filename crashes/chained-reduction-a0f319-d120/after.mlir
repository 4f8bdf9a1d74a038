"builtin.module"() ({
  "func.func"() <{function_type = (vector<f32>, vector<1xf32>) -> f32, sym_name = "f"}> ({
  ^bb0(%arg0: vector<f32>, %arg1: vector<1xf32>):
    %0 = "arith.addf"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (vector<f32>, vector<1xf32>) -> vector<f32>
    %1 = "vector.reduction"(%0) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<f32>) -> f32
    "func.return"(%1) : (f32) -> ()
  }) : () -> ()
}) : () -> ()