"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xf32>, vector<1x1x[1]xf32>, vector<1x1x[1]xi1>) -> vector<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xf32>, %arg1: vector<1x1x[1]xf32>, %arg2: vector<1x1x[1]xi1>):
    %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<1xf32>}> : () -> vector<1xf32>
    %1 = "vector.extract"(%arg1) <{static_position = array<i64: 0, 0>}> : (vector<1x1x[1]xf32>) -> vector<[1]xf32>
    %2 = "vector.extract"(%arg0) <{static_position = array<i64: 0, 0>}> : (vector<1x1xf32>) -> f32
    %3 = "vector.extract"(%arg2) <{static_position = array<i64: 0, 0>}> : (vector<1x1x[1]xi1>) -> vector<1xi1>
    %4 = "vector.mask"(%3) ({
      %7 = "vector.reduction"(%1, %2) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<minimumf>}> : (vector<[1]xf32>, f32) -> f32
      "vector.yield"(%7) : (f32) -> ()
    }) : (vector<1xi1>) -> f32
    %5 = "vector.insert"(%4, %0) <{static_position = array<i64: 0>}> : (f32, vector<1xf32>) -> vector<1xf32>
    %6 = "vector.shape_cast"(%5) : (vector<1xf32>) -> vector<1x1xf32>
    "func.return"(%6) : (vector<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()