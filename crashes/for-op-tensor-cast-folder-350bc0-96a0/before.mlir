func.func @f(%arg0: tensor<1xi32>, %arg1: index, %arg2: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %arg0 : tensor<1xi32> to tensor<?xi32>
  %0 = scf.for %arg3 = %c0 to %arg1 step %c1 iter_args(%arg4 = %cast) -> (tensor<?xi32>) {
    scf.yield %arg2 : tensor<?xi32>
  }
  return %0 : tensor<?xi32>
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
