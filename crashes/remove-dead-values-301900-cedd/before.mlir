func.func @f() {
  return
}
func.func private @callee0(%arg0: i1, %arg1: index, %arg2: memref<1xindex>) -> index {
  %0 = scf.while : () -> index {
    memref.store %arg1, %arg2[%arg1] : memref<1xindex>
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
