func.func @f(%arg0: i32, %arg1: i1, %arg2: index) -> i32 {
  %c1 = arith.constant 1 : index
  %0 = scf.parallel (%arg3) = (%c1) to (%arg2) step (%c1) init (%arg0) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    scf.reduce(%c1_i32 : i32) {
    ^bb0(%arg4: i32, %arg5: i32):
      scf.reduce.return %arg4 : i32
    }
  }
  %1 = scf.while (%arg3 = %0) : (i32) -> i32 {
    scf.condition(%arg1) %arg3 : i32
  } do {
  ^bb0(%arg3: i32):
    scf.yield %0 : i32
  }
  return %1 : i32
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
