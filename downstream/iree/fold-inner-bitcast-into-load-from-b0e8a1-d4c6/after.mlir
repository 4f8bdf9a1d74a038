"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (tensor<?x1xi32>, tensor<?x1xindex>), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "hal.interface.binding.subspan"(%arg0) <{binding = 0 : index, layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer>]>, operandSegmentSizes = array<i32: 0, 1>}> : (index) -> memref<?x1xi32>
    %1 = "amdgpu.fat_raw_buffer_cast"(%0) <{boundsCheck = false, operandSegmentSizes = array<i32: 1, 0, 0>}> : (memref<?x1xi32>) -> memref<?x1xi32, #amdgpu.address_space<fat_raw_buffer>>
    %2 = "iree_codegen.load_from_buffer"(%1) : (memref<?x1xi32, #amdgpu.address_space<fat_raw_buffer>>) -> tensor<?x1xi32>
    "func.return"(%2, %2) : (tensor<?x1xi32>, tensor<?x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()