"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x2x2xi1>, memref<i32>, vector<2x2x2xi32>) -> vector<2x2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x2x2xi1>, %arg1: memref<i32>, %arg2: vector<2x2x2xi32>):
    %0 = "arith.constant"() <{value = dense<0> : vector<2x2x2xi32>}> : () -> vector<2x2x2xi32>
    %1 = "vector.extract_strided_slice"(%arg2) <{offsets = [0, 0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<2x2x2xi32>) -> vector<2x2x0xi32>
    %2 = "vector.extract_strided_slice"(%arg0) <{offsets = [0, 0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<2x2x2xi1>) -> vector<2x2x0xi1>
    %3 = "vector.extract_strided_slice"(%arg2) <{offsets = [0, 0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<2x2x2xi32>) -> vector<2x2x0xi32>
    %4 = "vector.gather"(%arg1, %1, %2, %3) : (memref<i32>, vector<2x2x0xi32>, vector<2x2x0xi1>, vector<2x2x0xi32>) -> vector<2x2xi32>
    %5 = "vector.insert_strided_slice"(%4, %0) <{offsets = [0, 0, 0], strides = [1, 1]}> : (vector<2x2xi32>, vector<2x2x2xi32>) -> vector<2x2x2xi32>
    %6 = "vector.extract_strided_slice"(%arg2) <{offsets = [1, 0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<2x2x2xi32>) -> vector<2x2x0xi32>
    %7 = "vector.extract_strided_slice"(%arg0) <{offsets = [1, 0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<2x2x2xi1>) -> vector<2x2x0xi1>
    %8 = "vector.extract_strided_slice"(%arg2) <{offsets = [1, 0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<2x2x2xi32>) -> vector<2x2x0xi32>
    %9 = "vector.gather"(%arg1, %6, %7, %8) : (memref<i32>, vector<2x2x0xi32>, vector<2x2x0xi1>, vector<2x2x0xi32>) -> vector<2x2xi32>
    %10 = "vector.insert_strided_slice"(%9, %5) <{offsets = [1, 0, 0], strides = [1, 1]}> : (vector<2x2xi32>, vector<2x2x2xi32>) -> vector<2x2x2xi32>
    "func.return"(%10) : (vector<2x2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()