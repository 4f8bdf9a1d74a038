"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1x1xi32>, vector<1x1x1x1xi8>, vector<1xi4>) -> vector<1x1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1x1xi32>, %arg1: vector<1x1x1x1xi8>, %arg2: vector<1xi4>):
    %0 = "vector.contract"(%arg2, %arg1, %arg0) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d3, d0, d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<1xi4>, vector<1x1x1x1xi8>, vector<1x1x1xi32>) -> vector<1x1x1xi32>
    "func.return"(%0) : (vector<1x1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()