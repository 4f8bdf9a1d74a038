"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xindex>, vector<1xi1>, memref<1xindex>, index, vector<1xi32>) -> vector<1xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: memref<1xindex>, %arg3: index, %arg4: vector<1xi32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<1xindex>) -> vector<1xi64>
    %1 = "builtin.unrealized_conversion_cast"(%arg3) : (index) -> i64
    %2 = "builtin.unrealized_conversion_cast"(%arg2) : (memref<1xindex>) -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = "vector.mask"(%arg1) ({
      %4 = "llvm.extractvalue"(%2) <{position = array<i64: 1>}> : (!llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>) -> !llvm.ptr
      %5 = "llvm.getelementptr"(%4, %1) <{elem_type = i64, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, i64) -> !llvm.ptr
      %6 = "llvm.getelementptr"(%5, %arg4) <{elem_type = i64, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, vector<1xi32>) -> vector<1x!llvm.ptr>
      %7 = "llvm.intr.masked.gather"(%6, %arg1, %0) <{alignment = 8 : i32}> : (vector<1x!llvm.ptr>, vector<1xi1>, vector<1xi64>) -> vector<1xi64>
      %8 = "builtin.unrealized_conversion_cast"(%7) : (vector<1xi64>) -> vector<1xindex>
      "vector.yield"(%8) : (vector<1xindex>) -> ()
    }) : (vector<1xi1>) -> vector<1xindex>
    "func.return"(%3) : (vector<1xindex>) -> ()
  }) : () -> ()
}) : () -> ()