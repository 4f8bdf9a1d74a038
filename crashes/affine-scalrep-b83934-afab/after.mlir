#set = affine_set<(d0) : (-1 >= 0)>
func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: index) {
  affine.if #set(%arg2) {
  } else {
    %0 = affine.load %arg0[0] : memref<1xi32>
    affine.store %0, %arg0[%arg2] : memref<1xi32>
  }
  return
}
