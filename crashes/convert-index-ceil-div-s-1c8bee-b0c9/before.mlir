func.func @f(%arg0: index, %arg1: index) {
  %0 = index.ceildivs %arg0, %arg1
  return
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
