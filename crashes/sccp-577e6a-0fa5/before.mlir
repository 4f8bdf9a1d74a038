func.func @f(%arg0: tensor<i32>, %arg1: i32, %arg2: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  cf.br ^bb1(%c0_i32 : i32)
^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
  %inserted = tensor.insert %0 into %arg0[] : tensor<i32>
  %extracted = tensor.extract %inserted[] : tensor<i32>
  %1 = arith.cmpi eq, %0, %arg2 : i32
  cf.cond_br %1, ^bb1(%arg1 : i32), ^bb2
^bb2:  // pred: ^bb1
  return %extracted : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
