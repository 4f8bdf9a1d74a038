"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x1xi32>, vector<1x1xi32>, vector<1x1x2xi1>) -> vector<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x1xi32>, %arg1: vector<1x1xi32>, %arg2: vector<1x1x2xi1>):
    %0 = "vector.mask"(%arg2) ({
      %1 = "vector.transpose"(%arg0) <{permutation = array<i64: 1, 0>}> : (vector<2x1xi32>) -> vector<1x2xi32>
      %2 = "vector.contract"(%1, %arg0, %arg1) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<1x2xi32>, vector<2x1xi32>, vector<1x1xi32>) -> vector<1x1xi32>
      "vector.yield"(%2) : (vector<1x1xi32>) -> ()
    }) : (vector<1x1x2xi1>) -> vector<1x1xi32>
    "func.return"(%0) : (vector<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()