"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<1xi32>, memref<1x1x1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: index, %arg2: vector<1xi32>, %arg3: memref<1x1x1xi32>):
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "affine.apply"(%arg1) <{map = affine_map<()[s0] -> (-s0 + 1)>}> : (index) -> index
    %3 = "affine.apply"(%arg1) <{map = affine_map<()[s0] -> (-s0 + 1)>}> : (index) -> index
    %4 = "memref.subview"(%arg3, %arg1, %arg1, %2, %3) <{operandSegmentSizes = array<i32: 1, 2, 2, 0>, static_offsets = array<i64: -9223372036854775808, 1, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 0, -9223372036854775808>, static_strides = array<i64: 1, 1, 1>}> : (memref<1x1x1xi32>, index, index, index, index) -> memref<?x0x?xi32, strided<[1, 1, 1], offset: ?>>
    "vector.transfer_write"(%arg2, %4, %1, %1, %1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = affine_map<(d0, d1, d2) -> (d1)>}> : (vector<1xi32>, memref<?x0x?xi32, strided<[1, 1, 1], offset: ?>>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
      "transform.apply_patterns"(%0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
        "transform.apply_patterns.memref.extract_address_computations"() : () -> ()
      }) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()