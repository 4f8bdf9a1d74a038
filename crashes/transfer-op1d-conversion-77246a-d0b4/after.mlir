"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xi1>, index, vector<1xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xi1>, %arg1: index, %arg2: vector<1xi1>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    "vector.mask"(%arg2) ({
      "scf.for"(%1, %0, %0) ({
      ^bb0(%arg3: index):
        %2 = "affine.apply"(%arg3, %arg1) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
        %3 = "affine.apply"(%arg3, %arg1) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index, index) -> index
        %4 = "arith.cmpi"(%3, %0) <{predicate = 2 : i64}> : (index, index) -> i1
        "scf.if"(%4) ({
          %5 = "vector.extract"(%arg2, %arg3) <{static_position = array<i64: -9223372036854775808>}> : (vector<1xi1>, index) -> i1
          "memref.store"(%5, %arg0, %2, %arg1) <{nontemporal = false}> : (i1, memref<1x1xi1>, index, index) -> ()
          "scf.yield"() : () -> ()
        }, {
          "scf.yield"() : () -> ()
        }) : (i1) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<1xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()