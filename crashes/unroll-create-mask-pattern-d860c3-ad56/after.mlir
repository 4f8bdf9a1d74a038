"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1x16xi32, strided<[?, ?, 1], offset: ?>>, index, vector<1x16x16xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1x16xi32, strided<[?, ?, 1], offset: ?>>, %arg1: index, %arg2: vector<1x16x16xi32>):
    %0 = "arith.constant"() <{value = 4 : index}> : () -> index
    %1 = "arith.constant"() <{value = dense<false> : vector<1x16x16xi1>}> : () -> vector<1x16x16xi1>
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 8 : index}> : () -> index
    %4 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %5 = "arith.minsi"(%4, %3) : (index, index) -> index
    %6 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %7 = "arith.minsi"(%6, %3) : (index, index) -> index
    %8 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %9 = "arith.minsi"(%8, %0) : (index, index) -> index
    %10 = "vector.create_mask"(%5, %7, %9) : (index, index, index) -> vector<8x8xi1>
    %11 = "vector.insert_strided_slice"(%10, %1) <{offsets = [0, 0, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    %12 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %13 = "arith.minsi"(%12, %3) : (index, index) -> index
    %14 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %15 = "arith.minsi"(%14, %3) : (index, index) -> index
    %16 = "arith.subi"(%arg1, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %17 = "arith.maxsi"(%16, %2) : (index, index) -> index
    %18 = "arith.minsi"(%17, %0) : (index, index) -> index
    %19 = "vector.create_mask"(%13, %15, %18) : (index, index, index) -> vector<8x8xi1>
    %20 = "vector.insert_strided_slice"(%19, %11) <{offsets = [0, 0, 8], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    %21 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %22 = "arith.minsi"(%21, %3) : (index, index) -> index
    %23 = "arith.subi"(%arg1, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %24 = "arith.maxsi"(%23, %2) : (index, index) -> index
    %25 = "arith.minsi"(%24, %3) : (index, index) -> index
    %26 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %27 = "arith.minsi"(%26, %0) : (index, index) -> index
    %28 = "vector.create_mask"(%22, %25, %27) : (index, index, index) -> vector<8x8xi1>
    %29 = "vector.insert_strided_slice"(%28, %20) <{offsets = [0, 8, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    %30 = "arith.maxsi"(%arg1, %2) : (index, index) -> index
    %31 = "arith.minsi"(%30, %3) : (index, index) -> index
    %32 = "arith.subi"(%arg1, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %33 = "arith.maxsi"(%32, %2) : (index, index) -> index
    %34 = "arith.minsi"(%33, %3) : (index, index) -> index
    %35 = "arith.subi"(%arg1, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %36 = "arith.maxsi"(%35, %2) : (index, index) -> index
    %37 = "arith.minsi"(%36, %0) : (index, index) -> index
    %38 = "vector.create_mask"(%31, %34, %37) : (index, index, index) -> vector<8x8xi1>
    %39 = "vector.insert_strided_slice"(%38, %29) <{offsets = [0, 8, 8], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    "vector.maskedstore"(%arg0, %arg1, %arg1, %arg1, %39, %arg2) : (memref<1x1x16xi32, strided<[?, ?, 1], offset: ?>>, index, index, index, vector<1x16x16xi1>, vector<1x16x16xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()