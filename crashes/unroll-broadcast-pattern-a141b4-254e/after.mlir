"builtin.module"() ({
  "func.func"() <{function_type = (vector<i32>) -> vector<2x[4]xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<i32>):
    %0 = "arith.constant"() <{value = dense<0> : vector<2x[4]xi32>}> : () -> vector<2x[4]xi32>
    %1 = "vector.broadcast"(%arg0) : (vector<i32>) -> vector<2x[2]xi32>
    %2 = "vector.insert_strided_slice"(%1, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<2x[2]xi32>, vector<2x[4]xi32>) -> vector<2x[4]xi32>
    %3 = "vector.broadcast"(%arg0) : (vector<i32>) -> vector<2x[2]xi32>
    %4 = "vector.insert_strided_slice"(%3, %2) <{offsets = [0, 2], strides = [1, 1]}> : (vector<2x[2]xi32>, vector<2x[4]xi32>) -> vector<2x[4]xi32>
    "func.return"(%4) : (vector<2x[4]xi32>) -> ()
  }) : () -> ()
}) : () -> ()