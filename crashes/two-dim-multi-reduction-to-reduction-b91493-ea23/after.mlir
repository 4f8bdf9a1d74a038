"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xf32>, vector<1x1xf32>) -> vector<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xf32>, %arg1: vector<1x1xf32>):
    %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<1xf32>}> : () -> vector<1xf32>
    %1 = "vector.extract"(%arg1) <{static_position = array<i64: 0>}> : (vector<1x1xf32>) -> vector<1xf32>
    %2 = "vector.extract"(%arg0) <{static_position = array<i64: 0>}> : (vector<1xf32>) -> f32
    %3 = "vector.reduction"(%1, %2) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<minui>}> : (vector<1xf32>, f32) -> f32
    %4 = "vector.insert"(%3, %0) <{static_position = array<i64: 0>}> : (f32, vector<1xf32>) -> vector<1xf32>
    "func.return"(%4) : (vector<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()