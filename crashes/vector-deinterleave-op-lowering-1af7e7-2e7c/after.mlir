"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xindex>) -> vector<2xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xindex>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<4xindex>) -> vector<4xi64>
    %1 = "llvm.mlir.poison"() : () -> vector<4xindex>
    %2 = "llvm.shufflevector"(%0, %1) <{mask = array<i32: 0, 2>}> : (vector<4xi64>, vector<4xindex>) -> vector<2xi64>
    %3 = "builtin.unrealized_conversion_cast"(%2) : (vector<2xi64>) -> vector<2xindex>
    %4 = "llvm.shufflevector"(%0, %1) <{mask = array<i32: 1, 3>}> : (vector<4xi64>, vector<4xindex>) -> vector<2xi64>
    "func.return"(%3) : (vector<2xindex>) -> ()
  }) : () -> ()
}) : () -> ()