func.func @f(%arg0: tensor<?xf32>, %arg1: f32, %arg2: index, %arg3: i1) -> tensor<1xf32> {
  %padded = tensor.pad %arg0 low[%arg2] high[0] {
  ^bb0(%arg4: index):
    %0 = arith.remsi %arg3, %arg3 : i1
    %1 = arith.select %0, %arg1, %arg1 : f32
    tensor.yield %1 : f32
  } : tensor<?xf32> to tensor<1xf32>
  return %padded : tensor<1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
