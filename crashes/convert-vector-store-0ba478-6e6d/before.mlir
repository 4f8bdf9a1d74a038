func.func @f(%arg0: vector<1xi4>) {
  %alloca = memref.alloca() : memref<1xi4>
  %c0 = arith.constant 0 : index
  vector.store %arg0, %alloca[%c0] : memref<1xi4>, vector<1xi4>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
