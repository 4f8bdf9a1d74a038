func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: i32, %arg3: index) {
  scf.for %arg4 = %arg2 to %arg2 step %arg1  : i32 {
    memref.store %arg1, %arg0[%arg3] : memref<1xi32>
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
