#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer>]>
func.func @f(%arg0: index) -> (tensor<?x1xi32>, tensor<?x1xindex>) {
  %0 = hal.interface.binding.subspan layout(#pipeline_layout) binding(0) : memref<?x1xindex>{%arg0}
  %1 = amdgpu.fat_raw_buffer_cast %0 boundsCheck(false) : memref<?x1xindex> to memref<?x1xindex, #amdgpu.address_space<fat_raw_buffer>>
  %2 = iree_codegen.load_from_buffer %1 : memref<?x1xindex, #amdgpu.address_space<fat_raw_buffer>> -> tensor<?x1xindex>
  %3 = iree_tensor_ext.bitcast %2 : tensor<?x1xindex>{%arg0} -> tensor<?x1xi32>{%arg0}
  return %3, %2 : tensor<?x1xi32>, tensor<?x1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-propagate-reshapes-by-expansion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
