"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x1xi32>, index) -> vector<2x[1]xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x1xi32>, %arg1: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = dense<0> : vector<[2]xi32>}> : () -> vector<[2]xi32>
    %2 = "vector.shape_cast"(%1) : (vector<[2]xi32>) -> vector<2x[1]xi32>
    %3 = "vector.load"(%arg0, %arg1, %arg1) <{nontemporal = false}> : (memref<2x1xi32>, index, index) -> vector<1xi32>
    %4 = "vector.shape_cast"(%3) : (vector<1xi32>) -> vector<1x1xi32>
    %5 = "vector.insert_strided_slice"(%4, %2) <{offsets = [0, 0], strides = [1, 1]}> : (vector<1x1xi32>, vector<2x[1]xi32>) -> vector<2x[1]xi32>
    %6 = "arith.addi"(%arg1, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %7 = "vector.load"(%arg0, %6, %arg1) <{nontemporal = false}> : (memref<2x1xi32>, index, index) -> vector<1xi32>
    %8 = "vector.shape_cast"(%7) : (vector<1xi32>) -> vector<1x1xi32>
    %9 = "vector.insert_strided_slice"(%8, %5) <{offsets = [1, 0], strides = [1, 1]}> : (vector<1x1xi32>, vector<2x[1]xi32>) -> vector<2x[1]xi32>
    "func.return"(%9) : (vector<2x[1]xi32>) -> ()
  }) : () -> ()
}) : () -> ()