func.func @f(%arg0: index) -> (index, index) {
  %0 = arith.addi %arg0, %arg0 : index
  %1:2 = call @callee0(%0) : (index) -> (index, index)
  return %1#0, %1#1 : index, index
}
func.func private @callee0(%arg0: index) -> (index, index) {
  return %arg0, %arg0 : index, index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-take-body)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
