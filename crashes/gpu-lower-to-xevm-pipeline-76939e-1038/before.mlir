func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = index.ceildivs %arg1, %arg0
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-lower-to-xevm-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
