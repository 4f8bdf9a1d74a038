func.func @f() -> i32 {
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.muli %c1_i32, %c1_i32 : i32
  return %0 : i32
}
func.func private @helper0(i32) -> i32
func.func private @helper1(%arg0: i32) -> i32 {
  %0 = call @helper0(%arg0) : (i32) -> i32
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
