"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi32>, memref<1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: vector<1xi32>, %arg2: memref<1xi32>):
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "memref.subview"(%arg2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: 0>, static_strides = array<i64: 1>}> : (memref<1xi32>) -> memref<0xi32, strided<[1], offset: 1>>
    "vector.transfer_write"(%arg1, %2, %1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xi32>, memref<0xi32, strided<[1], offset: 1>>, index) -> ()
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