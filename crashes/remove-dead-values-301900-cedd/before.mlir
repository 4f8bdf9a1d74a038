func.func @f() {
  return
}
func.func private @callee0(%arg0: i1, %arg1: index, %arg2: memref<index>) -> index {
  %0 = scf.while : () -> index {
    memref.store %arg1, %arg2[] : memref<index>
    scf.condition(%arg0) %arg1 : index
  } do {
  ^bb0(%arg3: index):
    scf.yield
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
