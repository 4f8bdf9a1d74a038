"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi32>, vector<1xi32>, vector<1xi1>, vector<1xi1>, vector<1x2xi32>, vector<1x1xi32>) -> vector<1x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>, %arg3: vector<1xi1>, %arg4: vector<1x2xi32>, %arg5: vector<1x1xi32>):
    %0 = "arith.constant"() <{value = dense<false> : vector<2x1x1x1xi1>}> : () -> vector<2x1x1x1xi1>
    %1 = "vector.to_elements"(%arg0) : (vector<1xi32>) -> i32
    %2 = "vector.to_elements"(%arg1) : (vector<1xi32>) -> i32
    %3 = "vector.insert"(%arg2, %0) <{static_position = array<i64: 0, 0, 0>}> : (vector<1xi1>, vector<2x1x1x1xi1>) -> vector<2x1x1x1xi1>
    %4 = "vector.from_elements"(%1, %2) : (i32, i32) -> vector<2x1x1xi32>
    %5 = "vector.extract"(%arg4) <{static_position = array<i64: 0>}> : (vector<1x2xi32>) -> vector<2xi32>
    %6 = "vector.extract"(%3) <{static_position = array<i64: 0>}> : (vector<2x1x1x1xi1>) -> vector<1x1x1xi1>
    %7 = "vector.mask"(%6) ({
      %9 = "vector.contract"(%4, %arg5, %5) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<2x1x1xi32>, vector<1x1xi32>, vector<2xi32>) -> vector<2xi32>
      "vector.yield"(%9) : (vector<2xi32>) -> ()
    }) : (vector<1x1x1xi1>) -> vector<2xi32>
    %8 = "vector.broadcast"(%7) : (vector<2xi32>) -> vector<1x2xi32>
    "func.return"(%8) : (vector<1x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()