#map = affine_map<() -> (0)>
func.func @f(%arg0: index, %arg1: i32) {
  %0 = affine.min #map()
  %c1 = arith.constant 1 : index
  %1 = scf.for %arg2 = %arg0 to %0 step %c1 iter_args(%arg3 = %arg1) -> (i32) {
    scf.yield %arg3 : i32
  }
  %2 = scf.for %arg2 = %arg0 to %c1 step %c1 iter_args(%arg3 = %1) -> (i32) {
    scf.yield %1 : i32
  }
  %3 = scf.for %arg2 = %c1 to %0 step %c1 iter_args(%arg3 = %c1) -> (index) {
    scf.yield %arg0 : index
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
