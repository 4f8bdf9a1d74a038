"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xf32>, %arg1: index):
    %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<1xf32>}> : () -> vector<1xf32>
    "affine.vector_store"(%0, %arg0) <{map = affine_map<() -> (0)>}> : (vector<1xf32>, memref<1xf32>) -> ()
    "emitc.return"() : () -> ()
  }) : () -> ()
}) : () -> ()