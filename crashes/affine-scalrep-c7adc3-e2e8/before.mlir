#set = affine_set<(d0) : (-d0 >= 0)>
func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: i32) {
  affine.store %arg2, %arg0[] : memref<i32>
  affine.for %arg3 = 0 to 2 {
    affine.if #set(%arg3) {
      affine.store %arg1, %arg0[] : memref<i32>
    } else {
      %0 = affine.load %arg0[] : memref<i32>
      affine.store %0, %arg0[] : memref<i32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
