#set = affine_set<(d0) : (1 == 0)>
func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: index) {
  %0 = affine.load %arg0[] : memref<i32>
  affine.store %arg1, %arg0[] : memref<i32>
  affine.if #set(%arg2) {
  } else {
    %1 = affine.load %arg0[] : memref<i32>
    affine.store %1, %arg0[] : memref<i32>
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
