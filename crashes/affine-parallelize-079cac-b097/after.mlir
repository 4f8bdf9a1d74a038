#set = affine_set<(d0) : (d0 == 0)>
func.func @f(%arg0: memref<index>, %arg1: index) {
  affine.parallel (%arg2) = (0) to (symbol(%arg1)) {
    affine.if #set(%arg1) {
    } else {
      affine.store %arg2, %arg0[] : memref<index>
    }
  }
  return
}
