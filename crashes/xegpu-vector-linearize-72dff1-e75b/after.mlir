"builtin.module"() ({
  "func.func"() <{function_type = (vector<[1]xi32>, vector<1x1xi32>) -> vector<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<[1]xi32>, %arg1: vector<1x1xi32>):
    %0 = "vector.shape_cast"(%arg0) : (vector<[1]xi32>) -> vector<1x1xi32>
    "func.return"(%0) : (vector<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()