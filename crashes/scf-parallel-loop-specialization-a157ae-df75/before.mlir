#map = affine_map<() -> (0)>
func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: index) {
  %0 = affine.min #map()
  %1 = scf.parallel (%arg4) = (%arg3) to (%0) step (%arg0) init (%arg1) -> i32 {
    scf.reduce(%arg1 : i32) {
    ^bb0(%arg5: i32, %arg6: i32):
      scf.reduce.return %arg5 : i32
    }
  }
  scf.parallel (%arg4) = (%arg3) to (%0) step (%arg0) {
    %2 = scf.while : () -> i32 {
      scf.condition(%arg2) %1 : i32
    } do {
    ^bb0(%arg5: i32):
      scf.yield
    }
    scf.reduce 
  }
  return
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
