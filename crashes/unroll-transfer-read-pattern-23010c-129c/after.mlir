"builtin.module"() ({
  "func.func"() <{function_type = (f32, memref<f32>) -> vector<2x[4]xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<f32>):
    %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<2x[4]xf32>}> : () -> vector<2x[4]xf32>
    %1 = "vector.transfer_read"(%arg1, %arg0) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = affine_map<() -> (0, 0)>}> : (memref<f32>, f32) -> vector<2x2xf32>
    %2 = "vector.insert_strided_slice"(%1, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<2x2xf32>, vector<2x[4]xf32>) -> vector<2x[4]xf32>
    %3 = "vector.transfer_read"(%arg1, %arg0) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = affine_map<() -> (0, 0)>}> : (memref<f32>, f32) -> vector<2x2xf32>
    %4 = "vector.insert_strided_slice"(%3, %2) <{offsets = [0, 2], strides = [1, 1]}> : (vector<2x2xf32>, vector<2x[4]xf32>) -> vector<2x[4]xf32>
    "func.return"(%4) : (vector<2x[4]xf32>) -> ()
  }) : () -> ()
}) : () -> ()