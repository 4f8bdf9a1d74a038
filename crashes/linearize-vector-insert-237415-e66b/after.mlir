"builtin.module"() ({
  "func.func"() <{function_type = (vector<[1]xi32>, vector<2x1xi32>) -> vector<2x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<[1]xi32>, %arg1: vector<2x1xi32>):
    %0 = "vector.shape_cast"(%arg1) : (vector<2x1xi32>) -> vector<2xi32>
    %1 = "vector.shuffle"(%0, %arg0) <{mask = array<i64: 2, 1>}> : (vector<2xi32>, vector<[1]xi32>) -> vector<2xi32>
    %2 = "vector.shape_cast"(%1) : (vector<2xi32>) -> vector<2x1xi32>
    "func.return"(%2) : (vector<2x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()