"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, i32) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>, %arg2: i32):
    %2 = "tensor.pad"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 1>, static_low = array<i64: 0>}> ({
    ^bb0(%arg8: index):
      %24 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      "tensor.yield"(%24) : (i32) -> ()
    }) : (tensor<1xi32>) -> tensor<2xi32>
    %3 = "tensor.empty"() : () -> tensor<2xi32>
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 2 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "scf.for"(%4, %5, %6, %3) ({
    ^bb0(%arg3: index, %arg4: tensor<2xi32>):
      %8 = "affine.min"(%arg3) <{map = affine_map<(d0) -> (d0, 1)>}> : (index) -> index
      %9 = "affine.apply"(%8) <{map = affine_map<(d0) -> (-d0 + 1)>}> : (index) -> index
      %10 = "affine.min"(%8) <{map = affine_map<(d0) -> (-d0 + 1, 1)>}> : (index) -> index
      %11 = "arith.constant"() <{value = 0 : index}> : () -> index
      %12 = "arith.cmpi"(%10, %11) <{predicate = 0 : i64}> : (index, index) -> i1
      %13 = "affine.apply"(%10) <{map = affine_map<(d0) -> (-d0 + 1)>}> : (index) -> index
      %14 = "affine.apply"(%10) <{map = affine_map<(d0) -> (-d0 + 1)>}> : (index) -> index
      %15 = "scf.if"(%12) ({
        %23 = "tensor.generate"() ({
        ^bb0(%arg7: index):
          "tensor.yield"(<<NULL VALUE>>) : (<<NULL TYPE>>) -> ()
        }) : () -> tensor<1xi32>
        "scf.yield"(%23) : (tensor<1xi32>) -> ()
      }, {
        %19 = "tensor.extract_slice"(%arg1, %8, %10) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<1xi32>, index, index) -> tensor<?xi32>
        %20 = "tensor.pad"(%19, %14) <{operandSegmentSizes = array<i32: 1, 0, 1>, static_high = array<i64: -9223372036854775808>, static_low = array<i64: 0>}> ({
        ^bb0(%arg6: index):
          %22 = "arith.constant"() <{value = 0 : i32}> : () -> i32
          "tensor.yield"(%22) : (i32) -> ()
        }) : (tensor<?xi32>, index) -> tensor<?xi32>
        %21 = "tensor.cast"(%20) : (tensor<?xi32>) -> tensor<1xi32>
        "scf.yield"(%21) : (tensor<1xi32>) -> ()
      }) : (i1) -> tensor<1xi32>
      %16 = "tensor.extract_slice"(%2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<2xi32>, index) -> tensor<1xi32>
      %17 = "tensor.pad"(%15) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0>, static_low = array<i64: 0>}> ({
      ^bb0(%arg5: index):
        "tensor.yield"(%arg2) : (i32) -> ()
      }) {root} : (tensor<1xi32>) -> tensor<1xi32>
      %18 = "tensor.insert_slice"(%17, %arg4, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi32>, tensor<2xi32>, index) -> tensor<2xi32>
      "scf.yield"(%18) : (tensor<2xi32>) -> ()
    }) : (index, index, index, tensor<2xi32>) -> tensor<2xi32>
    "func.return"(%7) : (tensor<2xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:2 = "transform.structured.fuse"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_tile_sizes = array<i64: 1>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()