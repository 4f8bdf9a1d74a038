func.func @f() -> memref<2xindex> {
  %0 = memref.get_global @global0 : memref<2xindex>
  return %0 : memref<2xindex>
^bb1:  // no predecessors
  %1 = memref.get_global @global0 : memref<2xindex>
  return %1 : memref<2xindex>
}
memref.global "private" @global0 : memref<2xindex> = dense<1>

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
