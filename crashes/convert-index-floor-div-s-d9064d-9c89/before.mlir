func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = index.floordivs %arg0, %arg1
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-index-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
