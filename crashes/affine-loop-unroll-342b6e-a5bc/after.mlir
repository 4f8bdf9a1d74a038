#map = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
func.func @f(%arg0: index, %arg1: i32) {
  affine.for %arg2 = 0 to #map()[%arg0] step 4 {
    %0 = arith.floordivsi %arg1, %arg1 : i32
    %1 = arith.floordivsi %arg1, %arg1 : i32
    %2 = arith.floordivsi %arg1, %arg1 : i32
    %3 = arith.floordivsi %arg1, %arg1 : i32
  }
  affine.for %arg2 = #map()[%arg0] to %arg0 {
    %0 = arith.floordivsi %arg1, %arg1 : i32
  }
  return
}
