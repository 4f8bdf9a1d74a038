"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<i32>, index, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: tensor<i32>, %arg2: index, %arg3: i32):
    %0 = "affine.min"() <{map = affine_map<() -> (0)>}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.cmpi"(%0, %2) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%3) ({
      %12 = "scf.for"(%arg2, %2, %1, %arg3) ({
      ^bb0(%arg14: index, %arg15: i32):
        "scf.yield"(%arg15) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }, {
      %11 = "scf.for"(%arg2, %0, %1, %arg3) ({
      ^bb0(%arg12: index, %arg13: i32):
        "scf.yield"(%arg13) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    %4 = "scf.for"(%arg2, %arg0, %1, %9) ({
    ^bb0(%arg10: index, %arg11: i32):
      "scf.yield"(%9) : (index) -> ()
    }) : (index, index, index, index) -> i32
    %5 = "scf.forall"(%arg2, %arg0, %1, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, staticLowerBound = array<i64: -9223372036854775808>, staticStep = array<i64: -9223372036854775808>, staticUpperBound = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg8: index, %arg9: tensor<i32>):
      %10 = "tensor.from_elements"(%4) : (i32) -> tensor<i32>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%10, %arg9) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>}> : (tensor<i32>, tensor<i32>) -> ()
      }) : () -> ()
    }) : (index, index, index, tensor<i32>) -> tensor<i32>
    %6 = "arith.constant"() <{value = 0 : index}> : () -> index
    %7 = "arith.cmpi"(%0, %6) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%7) ({
      %9 = "scf.for"(%1, %6, %1, %1) ({
      ^bb0(%arg6: index, %arg7: index):
        "scf.yield"(%arg2) : (index) -> ()
      }) : (index, index, index, index) -> index
      "scf.yield"() : () -> ()
    }, {
      %8 = "scf.for"(%1, %0, %1, %1) ({
      ^bb0(%arg4: index, %arg5: index):
        "scf.yield"(%arg2) : (index) -> ()
      }) : (index, index, index, index) -> index
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()