#set = affine_set<(d0) : (-d0 >= 0)>
func.func @f(%arg0: memref<index>) {
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 3 {
      affine.if #set(%arg1) {
        affine.store %arg1, %arg0[] : memref<index>
      } else {
        %0 = affine.load %arg0[] : memref<index>
        %1 = arith.addi %0, %arg2 : index
        affine.store %1, %arg0[] : memref<index>
      }
    }
  }
  affine.for %arg1 = 0 to 1 {
  }
  return
}
