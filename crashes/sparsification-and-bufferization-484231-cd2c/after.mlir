#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: index, %arg1: memref<1xi32>) -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xi32>
  memref.copy %arg1, %alloc : memref<1xi32> to memref<1xi32>
  %0 = memref.load %arg1[%arg0] : memref<1xi32>
  %1 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %alloc) -> (memref<1xi32>) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%0 : i32) outs(%arg3 : memref<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    }
    scf.yield %arg3 : memref<1xi32>
  }
  return %1 : memref<1xi32>
}
