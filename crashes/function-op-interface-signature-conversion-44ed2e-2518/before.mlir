func.func @f(%arg0: memref<1xindex>, %arg1: index, %arg2: vector<1xindex>, %arg3: vector<1xi1>) {
  vector.maskedstore %arg0[%arg1], %arg3, %arg2 : memref<1xindex>, vector<1xi1>, vector<1xindex>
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
