func.func @f(%arg0: memref<f32>, %arg1: index) -> vector<1xf32> {
  %expand_shape = memref.expand_shape %arg0 [] output_shape [1] : memref<f32> into memref<1xf32>
  %0 = vector.load %expand_shape[%arg1] : memref<1xf32>, vector<1xf32>
  return %0 : vector<1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
