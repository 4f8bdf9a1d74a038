util.func public @f(%arg0: !hal.buffer_view) {
  util.return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-flow-export-benchmark-funcs-pass)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
