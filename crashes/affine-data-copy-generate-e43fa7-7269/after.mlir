#set = affine_set<(d0)[s0] : (-1 >= 0)>
func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c0_0 = arith.constant 0 : index
  %c0_1 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<1xi32, 1>
  affine.for %arg3 = 0 to 1 {
    affine.if #set(%arg1)[%arg1] {
      affine.store %arg2, %alloc[0] : memref<1xi32, 1>
    }
  }
  %0 = affine.load %alloc[0] : memref<1xi32, 1>
  affine.store %0, %arg0[0] : memref<1xi32>
  memref.dealloc %alloc : memref<1xi32, 1>
  return
}
