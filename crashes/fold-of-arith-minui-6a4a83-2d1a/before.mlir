func.func @f(%arg0: i32, %arg1: memref<i32>) {
  %c0 = arith.constant 0 : index
  %0 = arith.minui %c0, %c0 : index
  scf.parallel (%arg2) = (%c0) to (%c0) step (%0) {
    memref.store %arg0, %arg1[] : memref<i32>
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
