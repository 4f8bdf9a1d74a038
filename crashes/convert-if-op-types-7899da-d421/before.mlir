func.func @f(%arg0: i1, %arg1: tensor<?xf32>) -> tensor<?xf32> {
  %0 = scf.if %arg0 -> (tensor<?xf32>) {
    scf.yield %arg1 : tensor<?xf32>
  } else {
    scf.yield %arg1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(xegpu-blocking)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
