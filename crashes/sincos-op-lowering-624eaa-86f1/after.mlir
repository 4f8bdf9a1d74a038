"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xf32>) -> vector<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xf32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<1x1xf32>) -> !llvm.array<1 x vector<1xf32>>
    %1 = "llvm.intr.sincos"(%0) <{fastmathFlags = #llvm.fastmath<none>}> : (!llvm.array<1 x vector<1xf32>>) -> !llvm.struct<(array<1 x vector<1xf32>>, array<1 x vector<1xf32>>)>
    %2 = "llvm.extractvalue"(%1) <{position = array<i64: 0>}> : (!llvm.struct<(array<1 x vector<1xf32>>, array<1 x vector<1xf32>>)>) -> !llvm.array<1 x vector<1xf32>>
    %3 = "builtin.unrealized_conversion_cast"(%2) : (!llvm.array<1 x vector<1xf32>>) -> vector<1x1xf32>
    %4 = "llvm.extractvalue"(%1) <{position = array<i64: 1>}> : (!llvm.struct<(array<1 x vector<1xf32>>, array<1 x vector<1xf32>>)>) -> !llvm.array<1 x vector<1xf32>>
    "func.return"(%3) : (vector<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()