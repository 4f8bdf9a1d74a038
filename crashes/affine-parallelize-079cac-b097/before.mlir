#set = affine_set<(d0) : (d0 == 0)>
func.func @f(%arg0: memref<index>, %arg1: index) {
  affine.for %arg2 = 0 to %arg1 {
    affine.if #set(%arg1) {
    } else {
      affine.store %arg2, %arg0[] : memref<index>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
