#map = affine_map<() -> (0)>
func.func @f(%arg0: index, %arg1: i32, %arg2: index) {
  %0 = affine.min #map()
  %1 = scf.for %arg3 = %arg0 to %arg0 step %arg2 iter_args(%arg4 = %arg1) -> (i32) {
    %3 = scf.for %arg5 = %arg0 to %0 step %arg2 iter_args(%arg6 = %arg4) -> (i32) {
      scf.yield %arg6 : i32
    }
    scf.yield %3 : i32
  }
  %2 = scf.for %arg3 = %arg0 to %0 step %arg2 iter_args(%arg4 = %0) -> (index) {
    scf.yield %arg4 : index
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
