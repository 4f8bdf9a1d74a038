"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xi32>, vector<1xi32>) -> vector<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xi32>, %arg1: vector<1xi32>):
    %0 = "vector.shape_cast"(%arg0) : (vector<1x1xi32>) -> vector<1xi32>
    %1 = "arith.addi"(%0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (vector<1xi32>, vector<1xi32>) -> vector<1xi32>
    %2 = "vector.extract"(%1) <{static_position = array<i64: 0>}> : (vector<1xi32>) -> i32
    "func.return"(%2) : (i32) -> ()
  }) : () -> ()
}) : () -> ()