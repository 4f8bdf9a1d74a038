"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xi1>, i1, vector<1x2xi1>, index) -> vector<1x2xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1xi1>, %arg1: i1, %arg2: vector<1x2xi1>, %arg3: index):
    %0 = "vector.mask"(%arg2) ({
      %1 = "vector.transfer_read"(%arg0, %arg3, %arg3, %arg1) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d1)>}> : (memref<1x1xi1>, index, index, i1) -> vector<2xi1>
      %2 = "vector.shape_cast"(%1) : (vector<2xi1>) -> vector<1x2xi1>
      "vector.yield"(%2) : (vector<1x2xi1>) -> ()
    }) : (vector<1x2xi1>) -> vector<1x2xi1>
    "func.return"(%0) : (vector<1x2xi1>) -> ()
  }) : () -> ()
}) : () -> ()