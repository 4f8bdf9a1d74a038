#config = #iree_cpu.lowering_config<vector_reduction = [4]>
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %c4 = arith.constant 4 : index
  %extracted_slice = tensor.extract_slice %arg0[0] [%c4] [1] : tensor<?xi32> to tensor<?xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%extracted_slice : tensor<?xi32>) outs(%arg1 : tensor<i32>) attrs =  {lowering_config = #config} {
  ^bb0(%in: i32, %out: i32):
    %1 = arith.addi %in, %out : i32
    linalg.yield %1 : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-llvmcpu-split-reduction))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
