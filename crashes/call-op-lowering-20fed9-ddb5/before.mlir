func.func @f(%arg0: memref<?xf32>, %arg1: index) {
  call @callee0(%arg0, %arg1) : (memref<?xf32>, index) -> ()
  return
}
func.func private @callee0(%arg0: memref<?xf32>, %arg1: index) {
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm{use-bare-ptr-memref-call-conv=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
