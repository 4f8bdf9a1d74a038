"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x2xi32>, vector<2x2xi32>) -> vector<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x2xi32>, %arg1: vector<2x2xi32>):
    %0 = "vector.shape_cast"(%arg1) : (vector<2x2xi32>) -> vector<4xi32>
    %1 = "vector.shape_cast"(%arg0) : (vector<1x2xi32>) -> vector<2xi32>
    %2 = "vector.shuffle"(%1, %0) <{mask = array<i64: -2, -1, 0, 1>}> : (vector<2xi32>, vector<4xi32>) -> vector<4xi32>
    %3 = "vector.shape_cast"(%2) : (vector<4xi32>) -> vector<2x2xi32>
    "func.return"(%3) : (vector<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()