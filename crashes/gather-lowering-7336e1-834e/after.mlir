"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xf32>, vector<1xi1>, vector<1xf32>, index, vector<1xi32>) -> vector<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xf32>, %arg1: vector<1xi1>, %arg2: vector<1xf32>, %arg3: index, %arg4: vector<1xi32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "vector.broadcast"(%0) : (index) -> vector<1xi32>
    %2 = "arith.muli"(%1, %arg4) <{overflowFlags = #arith.overflow<none>}> : (vector<1xi32>, vector<1xi32>) -> vector<1xi32>
    %3 = "vector.broadcast"(%arg3) : (index) -> vector<1xindex>
    %4 = "arith.addi"(%3, %2) <{overflowFlags = #arith.overflow<none>}> : (vector<1xindex>, vector<1xi32>) -> vector<1xindex>
    %5 = "memref.extract_aligned_pointer_as_index"(%arg0) : (memref<1xf32>) -> index
    %6 = "arith.index_cast"(%5) : (index) -> i64
    %7 = "xegpu.load"(%6, %4, %arg1) : (i64, vector<1xindex>, vector<1xi1>) -> vector<1xf32>
    %8 = "arith.select"(%arg1, %7, %arg2) : (vector<1xi1>, vector<1xf32>, vector<1xf32>) -> vector<1xf32>
    "func.return"(%8) : (vector<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()