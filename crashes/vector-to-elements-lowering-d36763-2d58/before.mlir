func.func @f(%arg0: memref<?xf32>, %arg1: vector<2x2xf32>, %arg2: tensor<?xf32>, %arg3: index) -> tensor<?xf32> {
  %0:4 = vector.to_elements %arg1 : vector<2x2xf32>
  %1 = vector.from_elements %0#0, %0#1, %0#2, %0#3, %0#2, %0#3 : vector<6xf32>
  vector.store %1, %arg0[%arg3] : memref<?xf32>, vector<6xf32>
  return %arg2 : tensor<?xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
