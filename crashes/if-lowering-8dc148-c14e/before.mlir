func.func @f(%arg0: memref<i32>, %arg1: i1, %arg2: i32) {
  scf.if %arg1 {
  } else {
    affine.store %arg2, %arg0[] : memref<i32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
