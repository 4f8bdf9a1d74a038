"builtin.module"() ({
  "func.func"() <{function_type = (index, i32, vector<1x1xi1>, memref<1x1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: i32, %arg2: vector<1x1xi1>, %arg3: memref<1x1xi32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<1x1x1x1x1xi32>>
    %3 = "vector.mask"(%arg2) ({
      %5 = "vector.type_cast"(%2) : (memref<vector<1x1x1x1x1xi32>>) -> memref<1xvector<1x1x1x1xi32>>
      "scf.for"(%1, %0, %0) ({
      ^bb0(%arg4: index):
        %7 = "vector.type_cast"(%5) : (memref<1xvector<1x1x1x1xi32>>) -> memref<1x1xvector<1x1x1xi32>>
        "scf.for"(%1, %0, %0) ({
        ^bb0(%arg5: index):
          %8 = "vector.type_cast"(%7) : (memref<1x1xvector<1x1x1xi32>>) -> memref<1x1x1xvector<1x1xi32>>
          "scf.for"(%1, %0, %0) ({
          ^bb0(%arg6: index):
            %9 = "vector.transfer_read"(%arg3, %arg0, %arg0, %arg1) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (memref<1x1xi32>, index, index, i32) -> vector<1x1xi32>
            "memref.store"(%9, %8, %arg4, %arg5, %arg6) <{nontemporal = false}> : (vector<1x1xi32>, memref<1x1x1xvector<1x1xi32>>, index, index, index) -> ()
            "scf.yield"() : () -> ()
          }) : (index, index, index) -> ()
          "scf.yield"() : () -> ()
        }) : (index, index, index) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      %6 = "memref.load"(%2) : (memref<vector<1x1x1x1x1xi32>>) -> vector<1x1x1x1x1xi32>
      "vector.yield"(%6) : (vector<1x1x1x1x1xi32>) -> ()
    }) : (vector<1x1xi1>) -> vector<1x1x1x1x1xi32>
    %4 = "vector.extract"(%3) <{static_position = array<i64: 0, 0, 0>}> : (vector<1x1x1x1x1xi32>) -> vector<1x1xi32>
    "vector.mask"(%arg2) ({
      "vector.transfer_write"(%4, %arg3, %arg0, %arg0) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1x1xi32>, memref<1x1xi32>, index, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<1x1xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()