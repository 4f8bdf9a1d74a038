"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xi32>) -> vector<6x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xi32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<1x1xi32>) -> !llvm.array<1 x vector<1xi32>>
    %1 = "llvm.mlir.poison"() : () -> !llvm.array<6 x vector<1xi32>>
    %2 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %3 = "llvm.insertvalue"(%1, %2) <{position = array<i64: 0>}> : (!llvm.array<6 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<6 x vector<1xi32>>
    %4 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %5 = "llvm.insertvalue"(%3, %4) <{position = array<i64: 1>}> : (!llvm.array<6 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<6 x vector<1xi32>>
    %6 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %7 = "llvm.insertvalue"(%5, %6) <{position = array<i64: 2>}> : (!llvm.array<6 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<6 x vector<1xi32>>
    %8 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %9 = "llvm.insertvalue"(%7, %8) <{position = array<i64: 3>}> : (!llvm.array<6 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<6 x vector<1xi32>>
    %10 = "llvm.extractvalue"(%0) <{position = array<i64: -1>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %11 = "llvm.insertvalue"(%9, %10) <{position = array<i64: 4>}> : (!llvm.array<6 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<6 x vector<1xi32>>
    %12 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi32>>) -> vector<1xi32>
    %13 = "llvm.insertvalue"(%11, %12) <{position = array<i64: 5>}> : (!llvm.array<6 x vector<1xi32>>, vector<1xi32>) -> !llvm.array<6 x vector<1xi32>>
    %14 = "builtin.unrealized_conversion_cast"(%13) : (!llvm.array<6 x vector<1xi32>>) -> vector<6x1xi32>
    "func.return"(%14) : (vector<6x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()