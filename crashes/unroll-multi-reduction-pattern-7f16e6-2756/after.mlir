"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x2xi32>, vector<2x2x2xi32>) -> vector<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x2xi32>, %arg1: vector<2x2x2xi32>):
    %0 = "arith.constant"() <{value = dense<0> : vector<2xi32>}> : () -> vector<2xi32>
    %1 = "arith.constant"() <{value = dense<0> : vector<2x2xi32>}> : () -> vector<2x2xi32>
    %2 = "vector.insert_strided_slice"(%0, %1) <{offsets = [0], strides = [1]}> : (vector<2xi32>, vector<2x2xi32>) -> vector<2x2xi32>
    "func.return"(%2) : (vector<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()