func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.minimumf %arg1, %arg0 : f32
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
