#map = affine_map<()[s0, s1] -> (s0 + s1)>
#map1 = affine_map<() -> ()>
func.func @f(%arg0: memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>, %arg1: index, %arg2: index, %arg3: memref<i32>) {
  %c0 = arith.constant 0 : index
  %0 = affine.apply #map()[%arg1, %arg2]
  %1 = memref.load %arg0[%c0, %arg1, %0] : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>
  linalg.generic {indexing_maps = [#map1], iterator_types = []} outs(%arg3 : memref<i32>) {
  ^bb0(%out: i32):
    linalg.yield %1 : i32
  }
  return
}
