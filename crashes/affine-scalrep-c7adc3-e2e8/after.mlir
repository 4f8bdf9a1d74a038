#set = affine_set<(d0) : (-d0 >= 0)>
func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: i32) {
  affine.for %arg3 = 0 to 2 {
    affine.if #set(%arg3) {
    } else {
      affine.store %arg2, %arg0[0] : memref<1xi32>
    }
  }
  return
}
