"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xi32>) -> vector<i32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xi32>):
    %0 = "vector.extract"(%arg0) <{static_position = array<i64: 0>}> : (vector<2xi32>) -> i32
    %1 = "arith.trunci"(%0) <{overflowFlags = #arith.overflow<none>}> : (i32) -> vector<i32>
    "func.return"(%1) : (vector<i32>) -> ()
  }) : () -> ()
}) : () -> ()