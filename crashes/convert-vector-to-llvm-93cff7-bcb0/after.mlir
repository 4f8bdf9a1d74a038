"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x[1]x1xi32>, vector<1x1x[1]xi32>, vector<1x1x1xi32>) -> vector<1x1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x[1]x1xi32>, %arg1: vector<1x1x[1]xi32>, %arg2: vector<1x1x1xi32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg1) : (vector<1x1x[1]xi32>) -> !llvm.array<1 x array<1 x vector<[1]xi32>>>
    %1 = "builtin.unrealized_conversion_cast"(%arg2) : (vector<1x1x1xi32>) -> !llvm.array<1 x array<1 x vector<1xi32>>>
    %2 = "arith.constant"() <{value = dense<0> : vector<1x1x1xi32>}> : () -> vector<1x1x1xi32>
    %3 = "builtin.unrealized_conversion_cast"(%2) : (vector<1x1x1xi32>) -> !llvm.array<1 x array<1 x vector<1xi32>>>
    %4 = "arith.constant"() <{value = dense<0> : vector<1x1xi32>}> : () -> vector<1x1xi32>
    %5 = "builtin.unrealized_conversion_cast"(%4) : (vector<1x1xi32>) -> !llvm.array<1 x vector<1xi32>>
    %6 = "llvm.extractvalue"(%1) <{position = array<i64: 0, 0>}> : (!llvm.array<1 x array<1 x vector<1xi32>>>) -> vector<1xi32>
    %7 = "llvm.insertvalue"(%5, %6) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<1 x vector<1xi32>>
    %8 = "builtin.unrealized_conversion_cast"(%7) : (!llvm.array<1 x vector<1xi32>>) -> vector<1x1xi32>
    %9 = "vector.extract"(%arg0) <{static_position = array<i64: 0, 0>}> : (vector<1x[1]x1xi32>) -> vector<[1]xi32>
    %10 = "llvm.extractvalue"(%0) <{position = array<i64: 0, 0>}> : (!llvm.array<1 x array<1 x vector<[1]xi32>>>) -> vector<[1]xi32>
    %11 = "arith.muli"(%9, %10) <{overflowFlags = #arith.overflow<none>}> : (vector<[1]xi32>, vector<[1]xi32>) -> vector<[1]xi32>
    %12 = "llvm.intr.vector.reduce.add"(%11) : (vector<[1]xi32>) -> i32
    %13 = "llvm.extractvalue"(%5) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %14 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %15 = "llvm.insertelement"(%13, %12, %14) : (vector<1xi32>, i32, i64) -> vector<1xi32>
    %16 = "llvm.insertvalue"(%5, %15) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<1 x vector<1xi32>>
    %17 = "builtin.unrealized_conversion_cast"(%16) : (!llvm.array<1 x vector<1xi32>>) -> vector<1x1xi32>
    %18 = "arith.addi"(%17, %8) <{overflowFlags = #arith.overflow<none>}> : (vector<1x1xi32>, vector<1x1xi32>) -> vector<1x1xi32>
    %19 = "builtin.unrealized_conversion_cast"(%18) : (vector<1x1xi32>) -> !llvm.array<1 x vector<1xi32>>
    %20 = "llvm.extractvalue"(%19) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %21 = "llvm.insertvalue"(%5, %20) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<1 x vector<1xi32>>
    %22 = "llvm.insertvalue"(%3, %21) <{position = array<i64: 0>}> : (!llvm.array<1 x array<1 x vector<1xi32>>>, !llvm.array<1 x vector<1xi32>>) -> !llvm.array<1 x array<1 x vector<1xi32>>>
    %23 = "builtin.unrealized_conversion_cast"(%22) : (!llvm.array<1 x array<1 x vector<1xi32>>>) -> vector<1x1x1xi32>
    "func.return"(%23) : (vector<1x1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()