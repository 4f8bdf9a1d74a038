"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xf32>, vector<1x1xi1>, vector<1x1xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xf32>, %arg1: vector<1x1xi1>, %arg2: vector<1x1xf32>, %arg3: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    "vector.mask"(%arg1) ({
      %2 = "arith.cmpi"(%arg3, %1) <{predicate = 2 : i64}> : (index, index) -> i1
      "scf.if"(%2) ({
        %3 = "vector.extract"(%arg2) <{static_position = array<i64: 0>}> : (vector<1x1xf32>) -> vector<1xf32>
        %4 = "vector.extract"(%arg1) <{static_position = array<i64: 0>}> : (vector<1x1xi1>) -> vector<1xi1>
        "scf.for"(%0, %1, %1) ({
        ^bb0(%arg4: index):
          %5 = "affine.apply"(%arg4, %arg3) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
          %6 = "affine.apply"(%arg4, %arg3) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
          %7 = "arith.cmpi"(%6, %1) <{predicate = 2 : i64}> : (index, index) -> i1
          %8 = "vector.extract"(%4, %arg4) <{static_position = array<i64: -9223372036854775808>}> : (vector<1xi1>, index) -> i1
          %9 = "arith.andi"(%7, %8) : (i1, i1) -> i1
          "scf.if"(%9) ({
            %10 = "vector.extract"(%3, %arg4) <{static_position = array<i64: -9223372036854775808>}> : (vector<1xf32>, index) -> f32
            "memref.store"(%10, %arg0, %5, %arg3) <{nontemporal = false}> : (f32, memref<1x1xf32>, index, index) -> ()
            "scf.yield"() : () -> ()
          }, {
            "scf.yield"() : () -> ()
          }) : (i1) -> ()
          "scf.yield"() : () -> ()
        }) : (index, index, index) -> ()
        "scf.yield"() : () -> ()
      }, {
        "scf.yield"() : () -> ()
      }) : (i1) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<1x1xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()