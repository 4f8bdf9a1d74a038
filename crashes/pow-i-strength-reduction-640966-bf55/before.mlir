func.func @f(%arg0: i32) -> i32 {
  %c-2_i32 = arith.constant -2 : i32
  %0 = math.ipowi %arg0, %c-2_i32 : i32
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
