func.func @f() {
  return
}
func.func @helper1(%arg0: f32) -> f32 {
  return %arg0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-legalize-patterns)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
