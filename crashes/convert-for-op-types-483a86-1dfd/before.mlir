func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg1 = %c1 to %c1 step %c1 iter_args(%arg2 = %arg0) -> (tensor<?xi32>) {
    scf.yield %arg2 : tensor<?xi32>
  }
  return %0 : tensor<?xi32>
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
