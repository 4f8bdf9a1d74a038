#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer>]>
func.func @f(%arg0: memref<i32>) -> tensor<1xi32> {
  %0 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) : memref<i32>
  %expand_shape = memref.expand_shape %0 [] output_shape [1] : memref<i32> into memref<1xi32>
  %1 = iree_codegen.load_from_buffer %expand_shape : memref<1xi32> -> tensor<1xi32>
  memref.copy %arg0, %0 : memref<i32> to memref<i32>
  return %1 : tensor<1xi32>
}
