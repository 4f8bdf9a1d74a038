func.func @f(%arg0: i32, %arg1: index, %arg2: i32) -> memref<2xindex> {
  cf.br ^bb2(%arg0, %arg1, %arg0 : i32, index, i32)
^bb1(%0: index):  // no predecessors
  cf.switch %arg2 : i32, [
    default: ^bb3(%arg1 : index)]
^bb2(%1: i32, %2: index, %3: i32):  // pred: ^bb0
  %4 = memref.get_global @global0 : memref<2xindex>
  return %4 : memref<2xindex>
^bb3(%5: index):  // pred: ^bb1
  %6 = memref.get_global @global0 : memref<2xindex>
  return %6 : memref<2xindex>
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
