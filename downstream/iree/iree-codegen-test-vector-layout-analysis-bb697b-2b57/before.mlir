#nested = #iree_vector_ext.nested_layout<subgroup_tile = [1], batch_tile = [1], outer_tile = [1], thread_tile = [1], element_tile = [4], subgroup_strides = [0], thread_strides = [0]>
#nested1 = #iree_vector_ext.nested_layout<subgroup_tile = [1], batch_tile = [4], outer_tile = [1], thread_tile = [1], element_tile = [1], subgroup_strides = [0], thread_strides = [0]>
func.func @f(%arg0: vector<4xf32>) -> (vector<4xf32>, vector<4xf32>) {
  %0 = vector.step : vector<4xindex>
  %cst = arith.constant dense<0> : vector<4xindex>
  %1 = arith.cmpi eq, %0, %cst : vector<4xindex>
  %2 = iree_vector_ext.to_layout %arg0 to layout(#nested) : vector<4xf32>
  %3 = iree_vector_ext.to_layout %arg0 to layout(#nested1) : vector<4xf32>
  %4 = arith.select %1, %2, %arg0 : vector<4xi1>, vector<4xf32>
  %5 = arith.select %1, %3, %arg0 : vector<4xi1>, vector<4xf32>
  return %4, %5 : vector<4xf32>, vector<4xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-test-vector-layout-analysis))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
