func.func @f(%arg0: memref<index>, %arg1: vector<1xindex>, %arg2: vector<1xi1>) {
  vector.maskedstore %arg0[], %arg2, %arg1 : memref<index>, vector<1xi1>, vector<1xindex>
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
