"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xf32>) -> vector<1x1xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xf32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<1x1xf32>) -> !llvm.array<1 x vector<1xf32>>
    %1 = "llvm.intr.is.fpclass"(%0) <{bit = 3 : i32}> : (!llvm.array<1 x vector<1xf32>>) -> !llvm.array<1 x vector<1xi1>>
    %2 = "builtin.unrealized_conversion_cast"(%1) : (!llvm.array<1 x vector<1xi1>>) -> vector<1x1xi1>
    "func.return"(%2) : (vector<1x1xi1>) -> ()
  }) : () -> ()
}) : () -> ()