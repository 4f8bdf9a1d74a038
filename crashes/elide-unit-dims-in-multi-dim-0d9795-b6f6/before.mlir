func.func @f(%arg0: vector<1xf32>, %arg1: f32) -> f32 {
  %0 = vector.multi_reduction <maxsi>, %arg0, %arg1 [0] : vector<1xf32> to f32
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
