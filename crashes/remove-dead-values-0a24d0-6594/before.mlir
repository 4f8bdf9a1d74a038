func.func @f(%arg0: f32, %arg1: f32, %arg2: i1) -> f32 {
  return %arg0 : f32
}
func.func @caller(%arg0: f32) -> f32 {
  %true = arith.constant true
  %0 = call @f(%arg0, %arg0, %true) : (f32, f32, i1) -> f32
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
