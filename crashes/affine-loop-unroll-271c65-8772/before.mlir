#map = affine_map<()[s0] -> (s0 - 1)>
func.func @f(%arg0: index, %arg1: i32) {
  %0 = affine.for %arg2 = %arg0 to #map()[%arg0] iter_args(%arg3 = %arg1) -> (i32) {
    %c1_i32 = arith.constant 1 : i32
    affine.yield %c1_i32 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
