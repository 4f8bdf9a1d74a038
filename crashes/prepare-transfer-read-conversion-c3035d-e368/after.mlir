"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<1xi1>, memref<i32>) -> vector<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<1xi1>, %arg2: memref<i32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<1x1xi32>>
    %3 = "vector.mask"(%arg1) ({
      %4 = "vector.type_cast"(%2) : (memref<vector<1x1xi32>>) -> memref<1xvector<1xi32>>
      "scf.for"(%1, %0, %0) ({
      ^bb0(%arg3: index):
        %6 = "vector.broadcast"(%arg0) : (i32) -> vector<1xi32>
        %7 = "scf.for"(%1, %0, %0, %6) ({
        ^bb0(%arg4: index, %arg5: vector<1xi32>):
          %8 = "memref.load"(%arg2) <{nontemporal = false}> : (memref<i32>) -> i32
          %9 = "vector.insert"(%8, %arg5, %arg4) <{static_position = array<i64: -9223372036854775808>}> : (i32, vector<1xi32>, index) -> vector<1xi32>
          "scf.yield"(%9) : (vector<1xi32>) -> ()
        }) : (index, index, index, vector<1xi32>) -> vector<1xi32>
        "memref.store"(%7, %4, %arg3) <{nontemporal = false}> : (vector<1xi32>, memref<1xvector<1xi32>>, index) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      %5 = "memref.load"(%2) : (memref<vector<1x1xi32>>) -> vector<1x1xi32>
      "vector.yield"(%5) : (vector<1x1xi32>) -> ()
    }) : (vector<1xi1>) -> vector<1x1xi32>
    "func.return"(%3) : (vector<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()