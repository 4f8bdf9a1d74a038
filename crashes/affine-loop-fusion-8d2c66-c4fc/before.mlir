#set = affine_set<(d0) : (-d0 >= 0)>
func.func @f(%arg0: memref<index>) {
  affine.for %arg1 = 0 to 3 {
    affine.for %arg2 = 0 to 2 {
      affine.if #set(%arg2) {
        affine.store %arg2, %arg0[] : memref<index>
      } else {
        %0 = affine.load %arg0[] : memref<index>
        %1 = arith.addi %0, %arg1 : index
        affine.store %1, %arg0[] : memref<index>
      }
    }
  }
  affine.for %arg1 = 0 to 1 {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
