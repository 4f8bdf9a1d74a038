func.func @f(%arg0: index) {
  %c2 = arith.constant 2 : index
  scf.for %arg1 = %c2 to %arg0 step %c2 {
    %alloc = memref.alloc() : memref<i32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-loop-unrolling{unroll-factor=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
