"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x1xi32>, index) -> vector<[2]x2x[1]xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x2x1xi32>, %arg1: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = dense<0> : vector<[2]x2x[1]xi32>}> : () -> vector<[2]x2x[1]xi32>
    %2 = "vector.load"(%arg0, %arg1, %arg1, %arg1) <{nontemporal = false}> : (memref<2x2x1xi32>, index, index, index) -> vector<1xi32>
    %3 = "vector.shape_cast"(%2) : (vector<1xi32>) -> vector<1x1x1xi32>
    %4 = "vector.insert_strided_slice"(%3, %1) <{offsets = [0, 0, 0], strides = [1, 1, 1]}> : (vector<1x1x1xi32>, vector<[2]x2x[1]xi32>) -> vector<[2]x2x[1]xi32>
    %5 = "arith.addi"(%arg1, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %6 = "vector.load"(%arg0, %arg1, %5, %arg1) <{nontemporal = false}> : (memref<2x2x1xi32>, index, index, index) -> vector<1xi32>
    %7 = "vector.shape_cast"(%6) : (vector<1xi32>) -> vector<1x1x1xi32>
    %8 = "vector.insert_strided_slice"(%7, %4) <{offsets = [0, 1, 0], strides = [1, 1, 1]}> : (vector<1x1x1xi32>, vector<[2]x2x[1]xi32>) -> vector<[2]x2x[1]xi32>
    %9 = "arith.addi"(%arg1, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %10 = "vector.load"(%arg0, %9, %arg1, %arg1) <{nontemporal = false}> : (memref<2x2x1xi32>, index, index, index) -> vector<1xi32>
    %11 = "vector.shape_cast"(%10) : (vector<1xi32>) -> vector<1x1x1xi32>
    %12 = "vector.insert_strided_slice"(%11, %8) <{offsets = [1, 0, 0], strides = [1, 1, 1]}> : (vector<1x1x1xi32>, vector<[2]x2x[1]xi32>) -> vector<[2]x2x[1]xi32>
    %13 = "arith.addi"(%arg1, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %14 = "arith.addi"(%arg1, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %15 = "vector.load"(%arg0, %13, %14, %arg1) <{nontemporal = false}> : (memref<2x2x1xi32>, index, index, index) -> vector<1xi32>
    %16 = "vector.shape_cast"(%15) : (vector<1xi32>) -> vector<1x1x1xi32>
    %17 = "vector.insert_strided_slice"(%16, %12) <{offsets = [1, 1, 0], strides = [1, 1, 1]}> : (vector<1x1x1xi32>, vector<[2]x2x[1]xi32>) -> vector<[2]x2x[1]xi32>
    "func.return"(%17) : (vector<[2]x2x[1]xi32>) -> ()
  }) : () -> ()
}) : () -> ()