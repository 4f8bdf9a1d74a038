func.func @f(%arg0: i32) -> i32 {
  %c-1_i32 = arith.constant -1 : i32
  %0 = arith.subi %arg0, %c-1_i32 overflow<nuw> : i32
  %1 = arith.subi %c-1_i32, %0 overflow<nuw> : i32
  return %1 : i32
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
