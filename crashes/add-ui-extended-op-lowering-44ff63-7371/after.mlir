"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<vector<1xi32> (vector<1xi32>)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: vector<1xi32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<1xi32>) -> vector<i32>
    %1 = "llvm.intr.uadd.with.overflow"(%arg0, %arg0) : (vector<1xi32>, vector<1xi32>) -> !llvm.struct<(vector<i32>, vector<1xi1>)>
    %2 = "llvm.extractvalue"(%1) <{position = array<i64: 0>}> : (!llvm.struct<(vector<i32>, vector<1xi1>)>) -> vector<i32>
    %3 = "llvm.extractvalue"(%1) <{position = array<i64: 1>}> : (!llvm.struct<(vector<i32>, vector<1xi1>)>) -> vector<1xi1>
    %4 = "builtin.unrealized_conversion_cast"(%2) : (vector<i32>) -> vector<1xi32>
    "llvm.return"(%4) : (vector<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()