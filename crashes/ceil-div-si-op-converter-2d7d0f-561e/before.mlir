func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %0 = arith.ceildivsi %arg0, %arg0 : tensor<i32>
  return %0 : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
