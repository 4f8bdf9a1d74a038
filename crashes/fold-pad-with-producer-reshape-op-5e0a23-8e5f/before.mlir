func.func @f(%arg0: tensor<1x?xi1>) -> tensor<?xi1> {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<1x?xi1> into tensor<?xi1>
  %padded = tensor.pad %collapsed low[0] high[0] {
  ^bb0(%arg1: index):
    %cst = arith.constant 1.000000e+00 : f32
    %0 = arith.cmpf false, %cst, %cst : f32
    tensor.yield %0 : i1
  } : tensor<?xi1> to tensor<?xi1>
  return %padded : tensor<?xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-expansion}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
