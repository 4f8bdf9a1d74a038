func.func @f(%arg0: memref<i32>) -> index {
  %0 = memref.rank %arg0 : memref<i32>
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-legalize-patterns{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
