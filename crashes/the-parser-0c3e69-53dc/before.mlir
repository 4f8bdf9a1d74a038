"func.func"() <{sym_name = "f", function_type = (vector<1xi32>, i32, vector<1xi1>) -> ()}> ({
^bb0(%0: vector<1xi32>, %1: i32, %2: vector<1xi1>):
  %3 = "vector.mask"(%2) ({
    %4 = "vector.contract"(%0, %0, %1) <{indexing_maps = [affine_map<(d0, d1, d2) -> ()>], iterator_types = [#vector.iterator_type<reduction>]}> : (vector<1xi32>, vector<1xi32>, i32) -> i32
    "vector.yield"(%4) : (i32) -> ()
  }) : (vector<1xi1>) -> i32
  "func.return"() : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
