"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xi1>, index, vector<1x2xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xi1>, %arg1: index, %arg2: vector<1x2xi1>):
    "vector.mask"(%arg2) ({
      %0 = "vector.shape_cast"(%arg2) : (vector<1x2xi1>) -> vector<2xi1>
      "vector.transfer_write"(%0, %arg0, %arg1, %arg1) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d1)>}> : (vector<2xi1>, memref<1x1xi1>, index, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<1x2xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()