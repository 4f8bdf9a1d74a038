"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x[2]xi32>) -> vector<[2]x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x[2]xi32>):
    %0 = "arith.constant"() <{value = dense<0> : vector<[2]x2xi32>}> : () -> vector<[2]x2xi32>
    %1 = "arith.constant"() <{value = dense<0> : vector<2x[1]xi32>}> : () -> vector<2x[1]xi32>
    %2 = "vector.extract"(%arg0) <{static_position = array<i64: 0>}> : (vector<2x[2]xi32>) -> vector<[2]xi32>
    %3 = "vector.extract_strided_slice"(%2) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<[2]xi32>) -> vector<[1]xi32>
    %4 = "vector.insert"(%3, %1) <{static_position = array<i64: 0>}> : (vector<[1]xi32>, vector<2x[1]xi32>) -> vector<2x[1]xi32>
    %5 = "vector.extract"(%arg0) <{static_position = array<i64: 1>}> : (vector<2x[2]xi32>) -> vector<[2]xi32>
    %6 = "vector.extract_strided_slice"(%5) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<[2]xi32>) -> vector<[1]xi32>
    %7 = "vector.insert"(%6, %4) <{static_position = array<i64: 1>}> : (vector<[1]xi32>, vector<2x[1]xi32>) -> vector<2x[1]xi32>
    %8 = "vector.transpose"(%7) <{permutation = array<i64: 1, 0>}> : (vector<2x[1]xi32>) -> vector<[1]x2xi32>
    %9 = "vector.insert_strided_slice"(%8, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<[1]x2xi32>, vector<[2]x2xi32>) -> vector<[2]x2xi32>
    %10 = "vector.extract"(%arg0) <{static_position = array<i64: 0>}> : (vector<2x[2]xi32>) -> vector<[2]xi32>
    %11 = "vector.extract_strided_slice"(%10) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<[2]xi32>) -> vector<[1]xi32>
    %12 = "vector.insert"(%11, %1) <{static_position = array<i64: 0>}> : (vector<[1]xi32>, vector<2x[1]xi32>) -> vector<2x[1]xi32>
    %13 = "vector.extract"(%arg0) <{static_position = array<i64: 1>}> : (vector<2x[2]xi32>) -> vector<[2]xi32>
    %14 = "vector.extract_strided_slice"(%13) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<[2]xi32>) -> vector<[1]xi32>
    %15 = "vector.insert"(%14, %12) <{static_position = array<i64: 1>}> : (vector<[1]xi32>, vector<2x[1]xi32>) -> vector<2x[1]xi32>
    %16 = "vector.transpose"(%15) <{permutation = array<i64: 1, 0>}> : (vector<2x[1]xi32>) -> vector<[1]x2xi32>
    %17 = "vector.insert_strided_slice"(%16, %9) <{offsets = [1, 0], strides = [1, 1]}> : (vector<[1]x2xi32>, vector<[2]x2xi32>) -> vector<[2]x2xi32>
    "func.return"(%17) : (vector<[2]x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()