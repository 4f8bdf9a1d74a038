func.func @f(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: index) {
  %c2 = arith.constant 2 : index
  scf.for %arg3 = %c2 to %arg2 step %c2 {
    memref.copy %arg1, %arg0 : memref<i32> to memref<i32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-loop-unrolling{unroll-factor=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
