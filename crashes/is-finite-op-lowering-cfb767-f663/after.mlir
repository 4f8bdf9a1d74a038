"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<array<1 x vector<1xi1>> (array<1 x vector<1xf32>>)>, linkage = #llvm.linkage<external>, sym_name = "f", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.array<1 x vector<1xf32>>):
    %0 = "llvm.intr.is.fpclass"(%arg0) <{bit = 504 : i32}> : (!llvm.array<1 x vector<1xf32>>) -> !llvm.array<1 x vector<1xi1>>
    "llvm.return"(%0) : (!llvm.array<1 x vector<1xi1>>) -> ()
  }) : () -> ()
}) : () -> ()