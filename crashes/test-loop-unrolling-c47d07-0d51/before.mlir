func.func @f(%arg0: memref<1x1xi32>, %arg1: memref<1x1xi32>, %arg2: index) {
  %c2 = arith.constant 2 : index
  scf.for %arg3 = %c2 to %arg2 step %c2 {
    memref.copy %arg1, %arg0 : memref<1x1xi32> to memref<1x1xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-loop-unrolling{unroll-factor=4})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
