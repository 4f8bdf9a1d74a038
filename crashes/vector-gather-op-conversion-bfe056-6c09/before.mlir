func.func @f(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: memref<index>, %arg3: vector<1xi32>) -> vector<1xindex> {
  %0 = vector.mask %arg1 { vector.gather %arg2[] [%arg3], %arg1, %arg0 : memref<index>, vector<1xi32>, vector<1xi1>, vector<1xindex> into vector<1xindex> } : vector<1xi1> -> vector<1xindex>
  return %0 : vector<1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
