"builtin.module"() ({
  "func.func"() <{function_type = (vector<[2]x2x2x2xi32>) -> vector<[2]x2x4xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<[2]x2x2x2xi32>):
    %0 = "arith.constant"() <{value = dense<0> : vector<[2]x2x4xi32>}> : () -> vector<[2]x2x4xi32>
    %1 = "vector.extract_strided_slice"(%arg0) <{offsets = [0, 0, 0, 0], sizes = [1, 2, 2, 2], strides = [1, 1, 1, 1]}> : (vector<[2]x2x2x2xi32>) -> vector<[1]x2x2x2xi32>
    %2 = "vector.shape_cast"(%1) : (vector<[1]x2x2x2xi32>) -> vector<2x4xi32>
    %3 = "vector.insert_strided_slice"(%2, %0) <{offsets = [0, 0, 0], strides = [1, 1]}> : (vector<2x4xi32>, vector<[2]x2x4xi32>) -> vector<[2]x2x4xi32>
    %4 = "vector.extract_strided_slice"(%arg0) <{offsets = [1, 0, 0, 0], sizes = [1, 2, 2, 2], strides = [1, 1, 1, 1]}> : (vector<[2]x2x2x2xi32>) -> vector<[1]x2x2x2xi32>
    %5 = "vector.shape_cast"(%4) : (vector<[1]x2x2x2xi32>) -> vector<2x4xi32>
    %6 = "vector.insert_strided_slice"(%5, %3) <{offsets = [1, 0, 0], strides = [1, 1]}> : (vector<2x4xi32>, vector<[2]x2x4xi32>) -> vector<[2]x2x4xi32>
    "func.return"(%6) : (vector<[2]x2x4xi32>) -> ()
  }) : () -> ()
}) : () -> ()