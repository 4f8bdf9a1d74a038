func.func @f(%arg0: memref<i32>) -> memref<index> {
  %0 = arith.index_cast %arg0 : memref<i32> to memref<index>
  return %0 : memref<index>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
