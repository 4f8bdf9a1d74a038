"builtin.module"() ({
  "func.func"() <{function_type = (vector<8xi8>) -> vector<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<8xi8>):
    %0 = "arith.constant"() <{value = dense<0> : vector<2xi32>}> : () -> vector<2xi32>
    %1 = "vector.extract_strided_slice"(%arg0) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<8xi8>) -> vector<2xi8>
    %2 = "vector.bitcast"(%1) : (vector<2xi8>) -> vector<0xi32>
    %3 = "vector.insert_strided_slice"(%2, %0) <{offsets = [0], strides = [1]}> : (vector<0xi32>, vector<2xi32>) -> vector<2xi32>
    %4 = "vector.extract_strided_slice"(%arg0) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<8xi8>) -> vector<2xi8>
    %5 = "vector.bitcast"(%4) : (vector<2xi8>) -> vector<0xi32>
    %6 = "vector.insert_strided_slice"(%5, %3) <{offsets = [0], strides = [1]}> : (vector<0xi32>, vector<2xi32>) -> vector<2xi32>
    %7 = "vector.extract_strided_slice"(%arg0) <{offsets = [4], sizes = [2], strides = [1]}> : (vector<8xi8>) -> vector<2xi8>
    %8 = "vector.bitcast"(%7) : (vector<2xi8>) -> vector<0xi32>
    %9 = "vector.insert_strided_slice"(%8, %6) <{offsets = [1], strides = [1]}> : (vector<0xi32>, vector<2xi32>) -> vector<2xi32>
    %10 = "vector.extract_strided_slice"(%arg0) <{offsets = [6], sizes = [2], strides = [1]}> : (vector<8xi8>) -> vector<2xi8>
    %11 = "vector.bitcast"(%10) : (vector<2xi8>) -> vector<0xi32>
    %12 = "vector.insert_strided_slice"(%11, %9) <{offsets = [1], strides = [1]}> : (vector<0xi32>, vector<2xi32>) -> vector<2xi32>
    "func.return"(%12) : (vector<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()