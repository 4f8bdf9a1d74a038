func.func @f(%arg0: i1, %arg1: tensor<i32>) {
  cf.cond_br %arg0, ^bb1(%arg1 : tensor<i32>), ^bb1(%arg1 : tensor<i32>)
^bb1(%0: tensor<i32>):  // 2 preds: ^bb0, ^bb0
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(llvm-legalize-for-export)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
