func.func @f(%arg0: tensor<1xi1>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %0:2 = tosa.while_loop (%arg2 = %arg1, %arg3 = %arg1) : (tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    tosa.yield %arg0 : tensor<1xi1>
  } do {
  ^bb0(%arg2: tensor<1xi32>, %arg3: tensor<1xi32>):
    tosa.yield %arg2, %arg3 : tensor<1xi32>, tensor<1xi32>
  }
  return %0#0 : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
