"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1x1xf32>, f32, index) -> vector<[1]x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1x1xf32>, %arg1: f32, %arg2: index):
    %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<[1]xf32>}> : () -> vector<[1]xf32>
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "vector.vscale"() : () -> index
    %4 = "scf.for"(%2, %3, %1, %0) ({
    ^bb0(%arg3: index, %arg4: vector<[1]xf32>):
      %6 = "arith.addi"(%arg3, %arg2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %7 = "memref.load"(%arg0, %6, %arg2) <{nontemporal = false}> : (memref<1x1x1xf32>, index, index) -> f32
      %8 = "vector.insert"(%7, %arg4, %arg3) <{static_position = array<i64: -9223372036854775808>}> : (f32, vector<[1]xf32>, index) -> vector<[1]xf32>
      "scf.yield"(%8) : (vector<[1]xf32>) -> ()
    }) : (index, index, index, vector<[1]xf32>) -> vector<[1]xf32>
    %5 = "vector.shape_cast"(%4) : (vector<[1]xf32>) -> vector<[1]x1xf32>
    "func.return"(%5) : (vector<[1]x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()