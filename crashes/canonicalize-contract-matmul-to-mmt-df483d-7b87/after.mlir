"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xi1>, vector<1x2xi1>, vector<1x2x1xi1>) -> vector<1x2xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xi1>, %arg1: vector<1x2xi1>, %arg2: vector<1x2x1xi1>):
    %0 = "vector.mask"(%arg2) ({
      %1 = "vector.transpose"(%arg1) <{permutation = array<i64: 1, 0>}> : (vector<1x2xi1>) -> vector<2x1xi1>
      %2 = "vector.contract"(%arg0, %1, %arg1) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<1x1xi1>, vector<2x1xi1>, vector<1x2xi1>) -> vector<1x2xi1>
      "vector.yield"(%2) : (vector<1x2xi1>) -> ()
    }) : (vector<1x2x1xi1>) -> vector<1x2xi1>
    "func.return"(%0) : (vector<1x2xi1>) -> ()
  }) : () -> ()
}) : () -> ()