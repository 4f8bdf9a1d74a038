"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xi1>, i1, vector<1x1xi1>, index) -> vector<1x1xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xi1>, %arg1: i1, %arg2: vector<1x1xi1>, %arg3: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "vector.mask"(%arg2) ({
      %2 = "vector.broadcast"(%arg1) : (i1) -> vector<1x1xi1>
      %3 = "arith.cmpi"(%arg3, %0) <{predicate = 2 : i64}> : (index, index) -> i1
      %4 = "scf.if"(%3) ({
        %5 = "vector.extract"(%arg2) <{static_position = array<i64: 0>}> : (vector<1x1xi1>) -> vector<1xi1>
        %6 = "vector.transfer_read"(%arg0, %arg3, %arg3, %arg1, %5) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = affine_map<(d0, d1) -> (d1)>}> : (memref<1x1xi1>, index, index, i1, vector<1xi1>) -> vector<1xi1>
        %7 = "vector.insert"(%6, %2) <{static_position = array<i64: 0>}> : (vector<1xi1>, vector<1x1xi1>) -> vector<1x1xi1>
        "scf.yield"(%7) : (vector<1x1xi1>) -> ()
      }, {
        "scf.yield"(%2) : (vector<1x1xi1>) -> ()
      }) : (i1) -> vector<1x1xi1>
      "vector.yield"(%4) : (vector<1x1xi1>) -> ()
    }) : (vector<1x1xi1>) -> vector<1x1xi1>
    "func.return"(%1) : (vector<1x1xi1>) -> ()
  }) : () -> ()
}) : () -> ()