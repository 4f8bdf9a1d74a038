func.func @f(%arg0: tensor<1x1xi32>, %arg1: memref<?xi32>) {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<1x1xi32> into tensor<1xi32>
  iree_codegen.store_to_buffer %collapsed, %arg1 : tensor<1xi32> into memref<?xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-cleanup-buffer-alloc-view))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
