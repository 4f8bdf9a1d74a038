func.func @f(%arg0: i4) {
  %alloc = memref.alloc() : memref<1xi4>
  affine.store %arg0, %alloc[0] : memref<1xi4>
  return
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
