#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: memref<1x1xf32>) {
  %subview = memref.subview %arg0[0, 0] [1, 1] [1, 2] : memref<1x1xf32> to memref<1xf32, strided<[1]>>
  linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%subview : memref<1xf32, strided<[1]>>) {
  ^bb0(%out: f32):
    linalg.yield %out : f32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
