"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<1x1xindex>, vector<1x1xi1>, memref<1x1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<1x1xindex>, %arg2: vector<1x1xi1>, %arg3: memref<1x1xindex>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<1x1xindex>>
    %3 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<1x1xi1>>
    "vector.mask"(%arg2) ({
      "memref.store"(%arg2, %3) : (vector<1x1xi1>, memref<vector<1x1xi1>>) -> ()
      "memref.store"(%arg1, %2) : (vector<1x1xindex>, memref<vector<1x1xindex>>) -> ()
      %4 = "vector.type_cast"(%2) : (memref<vector<1x1xindex>>) -> memref<1xvector<1xindex>>
      %5 = "vector.type_cast"(%3) : (memref<vector<1x1xi1>>) -> memref<1xvector<1xi1>>
      "scf.for"(%1, %0, %0) ({
      ^bb0(%arg4: index):
        %6 = "affine.apply"(%arg4, %arg0) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
        %7 = "arith.cmpi"(%6, %0) <{predicate = 2 : i64}> : (index, index) -> i1
        "scf.if"(%7) ({
          %8 = "affine.apply"(%arg4, %arg0) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
          %9 = "memref.load"(%4, %arg4) <{nontemporal = false}> : (memref<1xvector<1xindex>>, index) -> vector<1xindex>
          %10 = "memref.load"(%5, %arg4) <{nontemporal = false}> : (memref<1xvector<1xi1>>, index) -> vector<1xi1>
          "vector.transfer_write"(%9, %arg3, %8, %arg0, %10) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = affine_map<(d0, d1) -> (d1)>}> : (vector<1xindex>, memref<1x1xindex>, index, index, vector<1xi1>) -> ()
          "scf.yield"() : () -> ()
        }, {
          "scf.yield"() : () -> ()
        }) : (i1) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<1x1xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()