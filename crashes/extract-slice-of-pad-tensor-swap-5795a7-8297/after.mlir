"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<1xi32>, i32) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: tensor<1xi32>, %arg2: i32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "affine.min"(%arg0) <{map = affine_map<()[s0] -> (0, s0)>}> : (index) -> index
    %2 = "arith.cmpi"(%1, %0) <{predicate = 0 : i64}> : (index, index) -> i1
    %3 = "affine.apply"(%arg0, %1) <{map = affine_map<()[s0, s1] -> (s0 - s1)>}> : (index, index) -> index
    %4 = "scf.if"(%2) ({
      %7 = "tensor.generate"(%arg0) ({
      ^bb0(%arg4: index):
        "tensor.yield"(%arg2) : (i32) -> ()
      }) : (index) -> tensor<?xi32>
      "scf.yield"(%7) : (tensor<?xi32>) -> ()
    }, {
      %5 = "tensor.extract_slice"(%arg1, %1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<1xi32>, index) -> tensor<?xi32>
      %6 = "tensor.pad"(%5, %3) <{operandSegmentSizes = array<i32: 1, 0, 1>, static_high = array<i64: -9223372036854775808>, static_low = array<i64: 0>}> ({
      ^bb0(%arg3: index):
        "tensor.yield"(%arg2) : (i32) -> ()
      }) : (tensor<?xi32>, index) -> tensor<?xi32>
      "scf.yield"(%6) : (tensor<?xi32>) -> ()
    }) : (i1) -> tensor<?xi32>
    "func.return"(%4) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()