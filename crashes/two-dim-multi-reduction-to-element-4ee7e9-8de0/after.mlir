"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi32>, vector<1x1xi32>) -> vector<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xi32>, %arg1: vector<1x1xi32>):
    %0 = "vector.extract"(%arg1) <{static_position = array<i64: 0>}> : (vector<1x1xi32>) -> vector<1xi32>
    %1 = "arith.minnumf"(%0, %arg0) <{fastmath = #arith.fastmath<none>}> : (vector<1xi32>, vector<1xi32>) -> vector<1xi32>
    "func.return"(%1) : (vector<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()