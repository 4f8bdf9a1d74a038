"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xindex>, index, vector<1xi1>, vector<1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xindex>, %arg1: index, %arg2: vector<1xi1>, %arg3: vector<1xindex>):
    "vector.mask"(%arg2) ({
      %0 = "affine.apply"(%arg1) <{map = affine_map<()[s0] -> (s0 * 2)>}> : (index) -> index
      "vector.transfer_write"(%arg3, %arg0, %0, %arg1, %arg2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = affine_map<(d0, d1) -> (d1)>}> : (vector<1xindex>, memref<1x1xindex>, index, index, vector<1xi1>) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<1xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()