func.func @f(%arg0: tensor<i32>, %arg1: index) -> tensor<i32> {
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg2 = %arg1 to %c1 step %c1 iter_args(%arg3 = %arg0) -> (tensor<i32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    scf.yield %cst : tensor<i32>
  }
  %inserted_slice = tensor.insert_slice %arg0 into %0[] [] [] : tensor<i32> into tensor<i32>
  return %inserted_slice : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
