#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer>]>
func.func @f(%arg0: memref<i32>) -> tensor<1xi32> {
  %0 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) : memref<i32>
  memref.copy %arg0, %0 : memref<i32> to memref<i32>
  %1 = iree_codegen.load_from_buffer %0 : memref<i32> -> tensor<i32>
  %expanded = tensor.expand_shape %1 [] output_shape [1] : tensor<i32> into tensor<1xi32>
  return %expanded : tensor<1xi32>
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
