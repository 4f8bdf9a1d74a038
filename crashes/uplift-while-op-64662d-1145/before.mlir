func.func @f(%arg0: index) -> index {
  %0 = scf.while (%arg1 = %arg0) : (index) -> index {
    %1 = arith.cmpi slt, %arg1, %arg0 : index
    scf.condition(%1) %arg1 : index
  } do {
  ^bb0(%arg1: index):
    %1 = arith.addi %arg1, %arg0 : index
    scf.yield %1 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-scf-uplift-while-to-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
