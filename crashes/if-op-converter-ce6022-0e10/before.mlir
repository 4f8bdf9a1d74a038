func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<?xi32>, %arg2: tensor<i1>) -> tensor<1xi32> {
  %0 = tosa.cond_if %arg2 (%arg3 = %arg0) : tensor<i1> (tensor<1xi32>) -> tensor<1xi32> {
  ^bb0(%arg3: tensor<1xi32>):
    tosa.yield %arg1 : tensor<?xi32>
  } else {
  ^bb0(%arg3: tensor<1xi32>):
    tosa.yield %arg3 : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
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
