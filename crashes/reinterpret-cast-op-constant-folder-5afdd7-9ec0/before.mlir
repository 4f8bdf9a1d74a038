#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: index, %arg1: vector<1x1xf32>, %arg2: memref<1x?xf32>) {
  %c-1 = arith.constant -1 : index
  %reinterpret_cast = memref.reinterpret_cast %arg2 to offset: [0], sizes: [1, %c-1], strides: [%c-1, 1] : memref<1x?xf32> to memref<1x?xf32, strided<[?, 1]>>
  vector.transfer_write %arg1, %reinterpret_cast[%arg0, %arg0] {permutation_map = #map} : vector<1x1xf32>, memref<1x?xf32, strided<[?, 1]>>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
