#map = affine_map<() -> (0)>
func.func @f(%arg0: i32) {
  %c1 = arith.constant 1 : index
  %0 = affine.min #map()
  %1 = scf.for %arg1 = %c1 to %0 step %c1 iter_args(%arg2 = %arg0) -> (i32) {
    scf.yield %arg2 : i32
  }
  %2 = scf.for %arg1 = %c1 to %0 step %c1 iter_args(%arg2 = %1) -> (i32) {
    scf.yield %arg2 : i32
  }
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
