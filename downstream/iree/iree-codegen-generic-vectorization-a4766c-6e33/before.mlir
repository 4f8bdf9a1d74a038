func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%arg0 : tensor<1xi32>) outs(%arg0, %arg1 : tensor<1xi32>, tensor<i32>) {
  ^bb0(%arg2: i32, %arg3: i32):
    %1 = arith.addi %arg2, %arg3 : i32
    iree_linalg_ext.yield %1 : i32
  } -> tensor<1xi32>, tensor<i32>
  return %0#1 : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-generic-vectorization))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
