func.func @f(%arg0: tensor<1x?x1x?xf32>) -> tensor<1x?x?xf32> {
  %collapsed = tensor.collapse_shape %arg0 [[0], [1], [2, 3]] : tensor<1x?x1x?xf32> into tensor<1x?x?xf32>
  %padded = tensor.pad %collapsed low[0, 0, 0] high[0, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index):
    %cst = arith.constant 1.000000e+00 : f32
    %0 = arith.addf %cst, %cst : f32
    tensor.yield %0 : f32
  } : tensor<1x?x?xf32> to tensor<1x?x?xf32>
  return %padded : tensor<1x?x?xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
