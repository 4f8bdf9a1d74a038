#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %0 = arith.index_cast %c0 : index to i32
  %1 = affine.apply #map(%c0)
  %2 = arith.index_cast %1 : index to i32
  return %0 : i32
}
