func.func @f(%arg0: index, %arg1: vector<[1]xindex>, %arg2: vector<[1]xi1>, %arg3: memref<2xindex>) {
  vector.maskedstore %arg3[%arg0], %arg2, %arg1 : memref<2xindex>, vector<[1]xi1>, vector<[1]xindex>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-emulate-masked-load-store))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
