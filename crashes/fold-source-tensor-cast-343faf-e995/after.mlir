"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, i32) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>, %arg1: i32):
    %0 = "tensor.pad"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0>, static_low = array<i64: 2>}> ({
    ^bb0(%arg2: index):
      "tensor.yield"(%arg1) : (i32) -> ()
    }) : (tensor<1xi32>) -> tensor<2xi32>
    "func.return"(%0) : (tensor<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()