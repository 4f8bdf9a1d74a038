"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x[2]xi32>, vector<2x[2]x4xi32>, vector<2x4xi32>) -> vector<2x[2]xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x[2]xi32>, %arg1: vector<2x[2]x4xi32>, %arg2: vector<2x4xi32>):
    %0 = "arith.constant"() <{value = dense<0> : vector<2x[2]xi32>}> : () -> vector<2x[2]xi32>
    %1 = "vector.extract_strided_slice"(%arg2) <{offsets = [0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<2x4xi32>) -> vector<2x2xi32>
    %2 = "vector.extract_strided_slice"(%arg1) <{offsets = [0, 0, 0], sizes = [2, 2, 2], strides = [1, 1, 1]}> : (vector<2x[2]x4xi32>) -> vector<2x[2]x2xi32>
    %3 = "vector.contract"(%1, %2, %arg0) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<2x2xi32>, vector<2x[2]x2xi32>, vector<2x[2]xi32>) -> vector<2x2xi32>
    %4 = "vector.extract_strided_slice"(%arg2) <{offsets = [0, 2], sizes = [2, 2], strides = [1, 1]}> : (vector<2x4xi32>) -> vector<2x2xi32>
    %5 = "vector.extract_strided_slice"(%arg1) <{offsets = [0, 0, 2], sizes = [2, 2, 2], strides = [1, 1, 1]}> : (vector<2x[2]x4xi32>) -> vector<2x[2]x2xi32>
    %6 = "vector.contract"(%4, %5, %3) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<2x2xi32>, vector<2x[2]x2xi32>, vector<2x2xi32>) -> vector<2x2xi32>
    %7 = "vector.insert_strided_slice"(%6, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<2x2xi32>, vector<2x[2]xi32>) -> vector<2x[2]xi32>
    "func.return"(%7) : (vector<2x[2]xi32>) -> ()
  }) : () -> ()
}) : () -> ()