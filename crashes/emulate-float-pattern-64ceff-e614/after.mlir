"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xf16>, vector<1x1x1xf16>, vector<1x1x1x1xi1>, vector<1x1x1x1xf16>) -> vector<1x1x1xf16>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xf16>, %arg1: vector<1x1x1xf16>, %arg2: vector<1x1x1x1xi1>, %arg3: vector<1x1x1x1xf16>):
    %0 = "arith.extf"(%arg1) <{fastmath = #arith.fastmath<contract>}> : (vector<1x1x1xf16>) -> vector<1x1x1xf32>
    %1 = "arith.extf"(%arg3) <{fastmath = #arith.fastmath<contract>}> : (vector<1x1x1x1xf16>) -> vector<1x1x1x1xf32>
    %2 = "arith.extf"(%arg0) <{fastmath = #arith.fastmath<contract>}> : (vector<1x1xf16>) -> vector<1x1xf32>
    %3 = "vector.mask"(%arg2) ({
      %4 = "vector.contract"(%2, %1, %0) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d2, d1, d3, d0)>, affine_map<(d0, d1, d2, d3) -> (d2, d3, d0)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>, #vector.iterator_type<parallel>, #vector.iterator_type<parallel>], kind = #vector.kind<add>}> : (vector<1x1xf32>, vector<1x1x1x1xf32>, vector<1x1x1xf32>) -> vector<1x1x1xf32>
      %5 = "arith.truncf"(%4) <{fastmath = #arith.fastmath<contract>}> : (vector<1x1x1xf32>) -> vector<1x1x1xf16>
      "vector.yield"(%5) : (vector<1x1x1xf16>) -> ()
    }) : (vector<1x1x1x1xi1>) -> vector<1x1x1xf16>
    "func.return"(%3) : (vector<1x1x1xf16>) -> ()
  }) : () -> ()
}) : () -> ()