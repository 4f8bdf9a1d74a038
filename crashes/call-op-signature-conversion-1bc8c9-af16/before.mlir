func.func @f(%arg0: i32, %arg1: tensor<f32>) {
  %cst = arith.constant 1.000000e+00 : f32
  %0 = call @helper1(%arg0, %arg1, %cst) : (i32, tensor<f32>, f32) -> f32
  return
}
func.func private @helper1(%arg0: i32, %arg1: tensor<f32>, %arg2: f32) -> f32 {
  return %arg2 : f32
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
