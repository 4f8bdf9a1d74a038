"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, memref<?x?xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: memref<?x?xi32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    "scf.if"(%arg0) ({
      %1:6 = "memref.extract_strided_metadata"(%arg2) : (memref<?x?xi32>) -> (memref<i32>, index, index, index, index, index)
      %2:2 = "affine.delinearize_index"(%0, %1#2, %1#3) <{static_basis = array<i64: -9223372036854775808, -9223372036854775808>}> : (index, index, index) -> (index, index)
      "affine.store"(%arg1, %arg2, %2#0, %2#1) <{map = affine_map<(d0, d1) -> (d0, d1)>}> : (i32, memref<?x?xi32>, index, index) -> ()
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()