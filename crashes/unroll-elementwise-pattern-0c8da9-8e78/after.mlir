"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x2x2xi32, strided<[16, 80, 1]>>, vector<[2]x[2]xi32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x2x2xi32, strided<[16, 80, 1]>>, %arg1: vector<[2]x[2]xi32>, %arg2: index):
    %0 = "arith.constant"() <{value = dense<0> : vector<[2]xi32>}> : () -> vector<[2]xi32>
    %1 = "arith.constant"() <{value = dense<0> : vector<[2]x[2]xi32>}> : () -> vector<[2]x[2]xi32>
    %2 = "vector.extract"(%arg1) <{static_position = array<i64: 0>}> : (vector<[2]x[2]xi32>) -> vector<[2]xi32>
    %3 = "vector.extract"(%arg1) <{static_position = array<i64: 0>}> : (vector<[2]x[2]xi32>) -> vector<[2]xi32>
    %4 = "arith.addi"(%2, %3) <{overflowFlags = #arith.overflow<none>}> : (vector<[2]xi32>, vector<[2]xi32>) -> vector<2xi32>
    %5 = "vector.insert_strided_slice"(%4, %0) <{offsets = [0], strides = [1]}> : (vector<2xi32>, vector<[2]xi32>) -> vector<[2]xi32>
    %6 = "vector.insert"(%5, %1) <{static_position = array<i64: 0>}> : (vector<[2]xi32>, vector<[2]x[2]xi32>) -> vector<[2]x[2]xi32>
    %7 = "vector.extract"(%arg1) <{static_position = array<i64: 1>}> : (vector<[2]x[2]xi32>) -> vector<[2]xi32>
    %8 = "vector.extract"(%arg1) <{static_position = array<i64: 1>}> : (vector<[2]x[2]xi32>) -> vector<[2]xi32>
    %9 = "arith.addi"(%7, %8) <{overflowFlags = #arith.overflow<none>}> : (vector<[2]xi32>, vector<[2]xi32>) -> vector<2xi32>
    %10 = "vector.insert_strided_slice"(%9, %0) <{offsets = [0], strides = [1]}> : (vector<2xi32>, vector<[2]xi32>) -> vector<[2]xi32>
    %11 = "vector.insert"(%10, %6) <{static_position = array<i64: 1>}> : (vector<[2]xi32>, vector<[2]x[2]xi32>) -> vector<[2]x[2]xi32>
    "vector.transfer_write"(%11, %arg0, %arg2, %arg2, %arg2) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = affine_map<(d0, d1, d2) -> (d1, d2)>}> : (vector<[2]x[2]xi32>, memref<1x2x2xi32, strided<[16, 80, 1]>>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()