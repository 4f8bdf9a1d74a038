func.func @f(%arg0: i32) -> bf16 {
  %0 = arith.sitofp %arg0 : i32 to f32
  %1 = arith.truncf %0 : f32 to bf16
  return %1 : bf16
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
