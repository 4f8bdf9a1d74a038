"builtin.module"() ({
  "func.func"() <{function_type = (vector<[2]x[1]xi32>) -> vector<[2]x[1]xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<[2]x[1]xi32>):
    %0 = "arith.constant"() <{value = dense<0> : vector<[1]xi32>}> : () -> vector<[1]xi32>
    %1 = "arith.constant"() <{value = dense<0> : vector<[2]x[1]xi32>}> : () -> vector<[2]x[1]xi32>
    %2 = "vector.extract"(%arg0) <{static_position = array<i64: 0>}> : (vector<[2]x[1]xi32>) -> vector<[1]xi32>
    %3 = "vector.extract"(%arg0) <{static_position = array<i64: 0>}> : (vector<[2]x[1]xi32>) -> vector<[1]xi32>
    %4 = "arith.addi"(%2, %3) <{overflowFlags = #arith.overflow<none>}> : (vector<[1]xi32>, vector<[1]xi32>) -> vector<1xi32>
    %5 = "vector.insert_strided_slice"(%4, %0) <{offsets = [0], strides = [1]}> : (vector<1xi32>, vector<[1]xi32>) -> vector<[1]xi32>
    %6 = "vector.insert"(%5, %1) <{static_position = array<i64: 0>}> : (vector<[1]xi32>, vector<[2]x[1]xi32>) -> vector<[2]x[1]xi32>
    %7 = "vector.extract"(%arg0) <{static_position = array<i64: 1>}> : (vector<[2]x[1]xi32>) -> vector<[1]xi32>
    %8 = "vector.extract"(%arg0) <{static_position = array<i64: 1>}> : (vector<[2]x[1]xi32>) -> vector<[1]xi32>
    %9 = "arith.addi"(%7, %8) <{overflowFlags = #arith.overflow<none>}> : (vector<[1]xi32>, vector<[1]xi32>) -> vector<1xi32>
    %10 = "vector.insert_strided_slice"(%9, %0) <{offsets = [0], strides = [1]}> : (vector<1xi32>, vector<[1]xi32>) -> vector<[1]xi32>
    %11 = "vector.insert"(%10, %6) <{static_position = array<i64: 1>}> : (vector<[1]xi32>, vector<[2]x[1]xi32>) -> vector<[2]x[1]xi32>
    "func.return"(%11) : (vector<[2]x[1]xi32>) -> ()
  }) : () -> ()
}) : () -> ()