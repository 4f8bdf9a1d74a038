func.func @f(%arg0: i32) {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  %alloc = memref.alloc() : memref<i32>
  memref.store %arg0, %alloc[] : memref<i32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-hoist-statically-bound-allocations))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
