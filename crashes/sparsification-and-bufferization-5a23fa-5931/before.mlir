func.func @f(%arg0: tensor<!quant.uniform<i8:f32, 5.000000e-01:-3>>) -> tensor<!quant.uniform<i8:f32, 5.000000e-01:-3>> {
  return %arg0 : tensor<!quant.uniform<i8:f32, 5.000000e-01:-3>>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
