func.func @f(%arg0: vector<2x2xf32>) -> f32 {
  %0:4 = vector.to_elements %arg0 : vector<2x2xf32>
  return %0#0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
