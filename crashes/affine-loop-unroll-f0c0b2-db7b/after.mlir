#map = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<(d0) -> (d0 + 2)>
#map3 = affine_map<(d0) -> (d0 + 3)>
#set = affine_set<(d0, d1) : (1 == 0)>
func.func @f(%arg0: index, %arg1: f32, %arg2: memref<1xf32>) {
  affine.for %arg3 = 0 to #map()[%arg0] step 4 {
    %0 = affine.if #set(%arg3, %arg0) -> f32 {
      affine.yield %arg1 : f32
    } else {
      %7 = affine.load %arg2[%arg0] : memref<1xf32>
      affine.yield %7 : f32
    }
    %1 = affine.apply #map1(%arg3)
    %2 = affine.if #set(%1, %arg0) -> f32 {
      affine.yield %arg1 : f32
    } else {
      %7 = affine.load %arg2[%arg0] : memref<1xf32>
      affine.yield %7 : f32
    }
    %3 = affine.apply #map2(%arg3)
    %4 = affine.if #set(%3, %arg0) -> f32 {
      affine.yield %arg1 : f32
    } else {
      %7 = affine.load %arg2[%arg0] : memref<1xf32>
      affine.yield %7 : f32
    }
    %5 = affine.apply #map3(%arg3)
    %6 = affine.if #set(%5, %arg0) -> f32 {
      affine.yield %arg1 : f32
    } else {
      %7 = affine.load %arg2[%arg0] : memref<1xf32>
      affine.yield %7 : f32
    }
  }
  affine.for %arg3 = #map()[%arg0] to %arg0 {
    %0 = affine.if #set(%arg3, %arg0) -> f32 {
      affine.yield %arg1 : f32
    } else {
      %1 = affine.load %arg2[%arg0] : memref<1xf32>
      affine.yield %1 : f32
    }
  }
  return
}
