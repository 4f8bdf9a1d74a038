"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<2x1xi32>, vector<1x2xi1>, memref<1x1x1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<2x1xi32>, %arg2: vector<1x2xi1>, %arg3: memref<1x1x1xi32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<1x1x2xi32>>
    %3 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<vector<1x2x1xi1>>
    %4 = "vector.broadcast"(%arg1) : (vector<2x1xi32>) -> vector<1x2x1xi32>
    %5 = "vector.broadcast"(%arg2) : (vector<1x2xi1>) -> vector<1x1x2xi1>
    %6 = "vector.transpose"(%5) <{permutation = array<i64: 1, 2, 0>}> : (vector<1x1x2xi1>) -> vector<1x2x1xi1>
    %7 = "vector.transpose"(%4) <{permutation = array<i64: 2, 0, 1>}> : (vector<1x2x1xi32>) -> vector<1x1x2xi32>
    "memref.store"(%6, %3) : (vector<1x2x1xi1>, memref<vector<1x2x1xi1>>) -> ()
    "memref.store"(%7, %2) : (vector<1x1x2xi32>, memref<vector<1x1x2xi32>>) -> ()
    %8 = "vector.type_cast"(%2) : (memref<vector<1x1x2xi32>>) -> memref<1xvector<1x2xi32>>
    %9 = "vector.type_cast"(%3) : (memref<vector<1x2x1xi1>>) -> memref<1xvector<2x1xi1>>
    "scf.for"(%1, %0, %0) ({
    ^bb0(%arg4: index):
      %10 = "affine.apply"(%arg4, %arg0) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
      %11 = "arith.cmpi"(%10, %0) <{predicate = 2 : i64}> : (index, index) -> i1
      "scf.if"(%11) ({
        %12 = "affine.apply"(%arg4, %arg0) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
        %13 = "vector.type_cast"(%8) : (memref<1xvector<1x2xi32>>) -> memref<1x1xvector<2xi32>>
        %14 = "vector.type_cast"(%9) : (memref<1xvector<2x1xi1>>) -> memref<1x2xvector<1xi1>>
        "scf.for"(%1, %0, %0) ({
        ^bb0(%arg5: index):
          %15 = "affine.apply"(%arg5, %arg0) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
          %16 = "memref.load"(%13, %arg4, %arg5) <{nontemporal = false}> : (memref<1x1xvector<2xi32>>, index, index) -> vector<2xi32>
          %17 = "memref.load"(%14, %arg4, %arg5) <{nontemporal = false}> : (memref<1x2xvector<1xi1>>, index, index) -> vector<1xi1>
          "vector.transfer_write"(%16, %arg3, %12, %15, %arg0, %17) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 3, 1>, permutation_map = affine_map<(d0, d1, d2) -> (d2)>}> : (vector<2xi32>, memref<1x1x1xi32>, index, index, index, vector<1xi1>) -> ()
          "scf.yield"() : () -> ()
        }) : (index, index, index) -> ()
        "scf.yield"() : () -> ()
      }, {
        "scf.yield"() : () -> ()
      }) : (i1) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()