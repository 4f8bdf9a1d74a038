"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xi32>, i32) -> tensor<4x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x1xi32>, %arg2: i32):
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 2 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "vector.create_mask"(%5, %6) : (index, index) -> vector<6x1xi1>
    %8 = "vector.mask"(%7) ({
      %16 = "vector.transfer_read"(%arg1, %4, %4, %arg2) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<2x1xi32>, index, index, i32) -> vector<6x1xi32>
      "vector.yield"(%16) : (vector<6x1xi32>) -> ()
    }) : (vector<6x1xi1>) -> vector<6x1xi32>
    %9 = "tensor.empty"() : () -> tensor<4x1xi32>
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    %11 = "arith.constant"() <{value = 4 : index}> : () -> index
    %12 = "arith.constant"() <{value = 1 : index}> : () -> index
    %13 = "vector.create_mask"(%11, %12) : (index, index) -> vector<6x1xi1>
    %14 = "vector.mask"(%13) ({
      %15 = "vector.transfer_write"(%8, %9, %10, %10) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<6x1xi32>, tensor<4x1xi32>, index, index) -> tensor<4x1xi32>
      "vector.yield"(%15) : (tensor<4x1xi32>) -> ()
    }) : (vector<6x1xi1>) -> tensor<4x1xi32>
    "func.return"(%14) : (tensor<4x1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{scalable_sizes = array<i1: false, false>, static_vector_sizes = array<i64: 6, 1>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()