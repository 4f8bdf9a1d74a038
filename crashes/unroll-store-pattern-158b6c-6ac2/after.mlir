"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x1xf32>, vector<[2]x[1]xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x1xf32>, %arg1: vector<[2]x[1]xf32>, %arg2: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "vector.extract_strided_slice"(%arg1) <{offsets = [0, 0], sizes = [1, 1], strides = [1, 1]}> : (vector<[2]x[1]xf32>) -> vector<[1]x[1]xf32>
    "vector.store"(%1, %arg0, %arg2, %arg2) <{nontemporal = false}> : (vector<[1]x[1]xf32>, memref<2x1xf32>, index, index) -> ()
    %2 = "arith.addi"(%arg2, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %3 = "vector.extract_strided_slice"(%arg1) <{offsets = [1, 0], sizes = [1, 1], strides = [1, 1]}> : (vector<[2]x[1]xf32>) -> vector<[1]x[1]xf32>
    "vector.store"(%3, %arg0, %2, %arg2) <{nontemporal = false}> : (vector<[1]x[1]xf32>, memref<2x1xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()