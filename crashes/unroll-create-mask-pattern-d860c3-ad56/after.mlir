"builtin.module"() ({
  "func.func"() <{function_type = (index) -> vector<1x16x16xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "arith.constant"() <{value = dense<false> : vector<1x16x16xi1>}> : () -> vector<1x16x16xi1>
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 8 : index}> : () -> index
    %3 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %4 = "arith.minsi"(%3, %2) : (index, index) -> index
    %5 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %6 = "arith.minsi"(%5, %2) : (index, index) -> index
    %7 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %8 = "arith.minsi"(%7, %1) : (index, index) -> index
    %9 = "vector.create_mask"(%4, %6, %8) : (index, index, index) -> vector<8x8xi1>
    %10 = "vector.insert_strided_slice"(%9, %0) <{offsets = [0, 0, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    %11 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %12 = "arith.minsi"(%11, %2) : (index, index) -> index
    %13 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %14 = "arith.minsi"(%13, %2) : (index, index) -> index
    %15 = "arith.subi"(%arg0, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %16 = "arith.maxsi"(%15, %1) : (index, index) -> index
    %17 = "arith.minsi"(%16, %1) : (index, index) -> index
    %18 = "vector.create_mask"(%12, %14, %17) : (index, index, index) -> vector<8x8xi1>
    %19 = "vector.insert_strided_slice"(%18, %10) <{offsets = [0, 0, 8], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    %20 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %21 = "arith.minsi"(%20, %2) : (index, index) -> index
    %22 = "arith.subi"(%arg0, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %23 = "arith.maxsi"(%22, %1) : (index, index) -> index
    %24 = "arith.minsi"(%23, %2) : (index, index) -> index
    %25 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %26 = "arith.minsi"(%25, %1) : (index, index) -> index
    %27 = "vector.create_mask"(%21, %24, %26) : (index, index, index) -> vector<8x8xi1>
    %28 = "vector.insert_strided_slice"(%27, %19) <{offsets = [0, 8, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    %29 = "arith.maxsi"(%arg0, %1) : (index, index) -> index
    %30 = "arith.minsi"(%29, %2) : (index, index) -> index
    %31 = "arith.subi"(%arg0, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %32 = "arith.maxsi"(%31, %1) : (index, index) -> index
    %33 = "arith.minsi"(%32, %2) : (index, index) -> index
    %34 = "arith.subi"(%arg0, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %35 = "arith.maxsi"(%34, %1) : (index, index) -> index
    %36 = "arith.minsi"(%35, %1) : (index, index) -> index
    %37 = "vector.create_mask"(%30, %33, %36) : (index, index, index) -> vector<8x8xi1>
    %38 = "vector.insert_strided_slice"(%37, %28) <{offsets = [0, 8, 8], strides = [1, 1]}> : (vector<8x8xi1>, vector<1x16x16xi1>) -> vector<1x16x16xi1>
    "func.return"(%38) : (vector<1x16x16xi1>) -> ()
  }) : () -> ()
}) : () -> ()