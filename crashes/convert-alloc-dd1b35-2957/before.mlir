func.func @f() -> memref<1xi4> {
  %alloc = memref.alloc() : memref<1xi4>
  return %alloc : memref<1xi4>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-memref-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
