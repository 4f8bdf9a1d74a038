"builtin.module"() ({
  "func.func"() <{function_type = (vector<[1]x1x1x1xi32>, vector<1x1x1x1xi32>, vector<[1]x1xi32>) -> vector<[1]x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<[1]x1x1x1xi32>, %arg1: vector<1x1x1x1xi32>, %arg2: vector<[1]x1xi32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg1) : (vector<1x1x1x1xi32>) -> !llvm.array<1 x array<1 x array<1 x vector<1xi32>>>>
    %1 = "vector.extract"(%arg0) <{static_position = array<i64: 0, 0>}> : (vector<[1]x1x1x1xi32>) -> vector<1x1xi32>
    %2 = "llvm.extractvalue"(%0) <{position = array<i64: 0, 0>}> : (!llvm.array<1 x array<1 x array<1 x vector<1xi32>>>>) -> !llvm.array<1 x vector<1xi32>>
    %3 = "builtin.unrealized_conversion_cast"(%2) : (!llvm.array<1 x vector<1xi32>>) -> vector<1x1xi32>
    %4 = "arith.muli"(%1, %3) <{overflowFlags = #arith.overflow<none>}> : (vector<1x1xi32>, vector<1x1xi32>) -> vector<1x1xi32>
    %5 = "arith.addi"(%4, %arg2) <{overflowFlags = #arith.overflow<none>}> : (vector<1x1xi32>, vector<[1]x1xi32>) -> vector<1x1xi32>
    "func.return"(%5) : (vector<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()