func.func @f(%arg0: memref<f32>, %arg1: index, %arg2: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.parallel (%arg3, %arg4) = (%c0, %arg1) to (%c1, %c0) step (%c1, %c1) init (%arg2) -> f32 {
    %c1_0 = arith.constant 1 : index
    %1 = scf.for %arg5 = %c0 to %c1 step %c1 iter_args(%arg6 = %arg2) -> (f32) {
      %2 = scf.for %arg7 = %c1_0 to %arg1 step %c1 iter_args(%arg8 = %arg6) -> (f32) {
        %3 = memref.load %arg0[] : memref<f32>
        scf.yield %3 : f32
      }
      scf.yield %2 : f32
    }
    scf.reduce(%arg2 : f32) {
    ^bb0(%arg5: f32, %arg6: f32):
      scf.reduce.return %arg5 : f32
    }
  }
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
