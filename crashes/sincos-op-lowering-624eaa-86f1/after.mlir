"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<array<1 x vector<1xf32>> (array<1 x vector<1xf32>>)>, linkage = #llvm.linkage<external>, sym_name = "f", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.array<1 x vector<1xf32>>):
    %0 = "llvm.intr.sincos"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (!llvm.array<1 x vector<1xf32>>) -> !llvm.struct<(array<1 x vector<1xf32>>, array<1 x vector<1xf32>>)>
    %1 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.struct<(array<1 x vector<1xf32>>, array<1 x vector<1xf32>>)>) -> !llvm.array<1 x vector<1xf32>>
    "llvm.return"(%1) : (!llvm.array<1 x vector<1xf32>>) -> ()
  }) : () -> ()
}) : () -> ()