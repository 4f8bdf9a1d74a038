#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
memref.global "private" constant @__constant_1xi32 : memref<1xi32> = dense<1> {alignment = 64 : i64}
func.func @f(%arg0: memref<?xi32>) -> memref<1xi32> {
  %0 = memref.get_global @__constant_1xi32 : memref<1xi32>
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xi32>
  linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : memref<?xi32>) outs(%alloc : memref<1xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  }
  return %alloc : memref<1xi32>
}
