"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xindex>, vector<1xi1>, memref<index>, vector<1xi32>) -> vector<1xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: memref<index>, %arg3: vector<1xi32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<1xindex>) -> vector<1xi64>
    %1 = "builtin.unrealized_conversion_cast"(%arg2) : (memref<index>) -> !llvm.struct<(ptr, ptr, i64)>
    %2 = "vector.mask"(%arg1) ({
      %3 = "llvm.extractvalue"(%1) <{position = array<i64: 1>}> : (!llvm.struct<(ptr, ptr, i64)>) -> !llvm.ptr
      %4 = "llvm.getelementptr"(%3, %arg3) <{elem_type = i64, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, vector<1xi32>) -> vector<1x!llvm.ptr>
      %5 = "llvm.intr.masked.gather"(%4, %arg1, %0) <{alignment = 8 : i32}> : (vector<1x!llvm.ptr>, vector<1xi1>, vector<1xi64>) -> vector<1xi64>
      %6 = "builtin.unrealized_conversion_cast"(%5) : (vector<1xi64>) -> vector<1xindex>
      "vector.yield"(%6) : (vector<1xindex>) -> ()
    }) : (vector<1xi1>) -> vector<1xindex>
    "func.return"(%2) : (vector<1xindex>) -> ()
  }) : () -> ()
}) : () -> ()