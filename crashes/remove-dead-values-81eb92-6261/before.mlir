func.func @f() -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.parallel (%arg0) = (%c0) to (%c1) step (%c1) init (%c1) -> index {
    %c1_0 = arith.constant 1 : index
    scf.reduce(%c1_0 : index) {
    ^bb0(%arg1: index, %arg2: index):
      scf.reduce.return %arg2 : index
    }
  }
  %1 = scf.while (%arg0 = %c0) : (index) -> index {
    %2 = arith.cmpi eq, %arg0, %0 : index
    %c1_0 = arith.constant 1 : index
    scf.condition(%2) %c1_0 : index
  } do {
  ^bb0(%arg0: index):
    scf.yield %arg0 : index
  }
  return %1 : index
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
