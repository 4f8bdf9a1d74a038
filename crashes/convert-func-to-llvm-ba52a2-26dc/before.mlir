func.func @f(%arg0: i32) -> (i32, i32) {
  return %arg0, %arg0 : i32, i32
^bb1(%0: i32):  // no predecessors
  return %arg0, %0 : i32, i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
