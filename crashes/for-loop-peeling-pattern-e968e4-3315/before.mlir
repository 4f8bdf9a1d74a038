func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: i32) {
  scf.for %arg3 = %arg2 to %arg2 step %arg1  : i32 {
    memref.store %arg1, %arg0[] : memref<i32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
