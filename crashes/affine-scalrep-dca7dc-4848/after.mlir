#set = affine_set<(d0) : (d0 == 0)>
func.func @f(%arg0: memref<i32>) {
  %c1 = arith.constant 1 : index
  %0 = affine.load %arg0[] : memref<i32>
  %1 = arith.addi %0, %0 : i32
  affine.store %1, %arg0[] : memref<i32>
  affine.if #set(%c1) {
  } else {
    affine.store %0, %arg0[] : memref<i32>
  }
  return
}
