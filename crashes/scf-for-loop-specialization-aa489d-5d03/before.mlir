#map = affine_map<() -> (0)>
func.func @f(%arg0: f32, %arg1: index, %arg2: memref<1xf32>) {
  %c0 = arith.constant 0 : index
  %0 = affine.min #map()
  %1 = scf.for %arg3 = %c0 to %0 step %arg1 iter_args(%arg4 = %arg0) -> (f32) {
    scf.yield %arg4 : f32
  }
  %2 = scf.parallel (%arg3) = (%0) to (%0) step (%arg1) init (%1) -> f32 {
    scf.reduce(%arg0 : f32) {
    ^bb0(%arg4: f32, %arg5: f32):
      scf.reduce.return %arg4 : f32
    }
  }
  call @callee0(%arg0, %arg2, %c0, %arg0) : (f32, memref<1xf32>, index, f32) -> ()
  return
}
func.func private @callee0(%arg0: f32, %arg1: memref<1xf32>, %arg2: index, %arg3: f32) {
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
