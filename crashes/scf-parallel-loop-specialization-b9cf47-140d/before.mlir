#map = affine_map<() -> (0)>
func.func @f(%arg0: i32, %arg1: index) -> i32 {
  %0 = affine.min #map()
  %1 = scf.parallel (%arg2) = (%0) to (%0) step (%arg1) init (%arg0) -> i32 {
    scf.reduce(%arg0 : i32) {
    ^bb0(%arg3: i32, %arg4: i32):
      scf.reduce.return %arg3 : i32
    }
  }
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
