"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xi32>, vector<2x2xi32>) -> vector<1x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xi32>, %arg1: vector<2x2xi32>):
    %0 = "vector.extract_strided_slice"(%arg0) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<1x1xi32>) -> vector<1x2xi32>
    "func.return"(%0) : (vector<1x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()