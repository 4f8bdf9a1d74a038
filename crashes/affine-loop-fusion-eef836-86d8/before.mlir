#set = affine_set<(d0) : (d0 - 3 >= 0)>
func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 1 {
  }
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 4 {
      affine.if #set(%arg2) {
      } else {
        %0 = affine.load %arg0[(%arg2 * 2) mod 4] : memref<3xi32>
        affine.store %0, %arg0[%arg2] : memref<3xi32>
      }
    }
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
