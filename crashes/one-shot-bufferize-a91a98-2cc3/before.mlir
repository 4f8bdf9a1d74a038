func.func @f(%arg0: i32, %arg1: tensor<i32>) -> i32 {
  %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (i32) {
    %extracted = tensor.extract %arg1[] : tensor<i32>
    %inserted = tensor.insert %arg0 into %arg1[] : tensor<i32>
    affine.yield %extracted : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
