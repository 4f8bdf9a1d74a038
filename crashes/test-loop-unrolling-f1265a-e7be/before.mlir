func.func @f(%arg0: memref<1xf32>, %arg1: index, %arg2: f32) {
  %c2 = arith.constant 2 : index
  %0 = scf.for %arg3 = %arg1 to %c2 step %c2 iter_args(%arg4 = %arg2) -> (f32) {
    %1 = memref.load %arg0[%arg3] : memref<1xf32>
    scf.yield %1 : f32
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
