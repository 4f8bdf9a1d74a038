func.func @f(%arg0: vector<1xi1>, %arg1: memref<i32>, %arg2: vector<1xi32>) -> vector<1xi32> {
  %cst = arith.constant dense<0> : vector<1xindex>
  %0 = vector.mask %arg0 { vector.gather %arg1[] [%cst], %arg0, %arg2 : memref<i32>, vector<1xindex>, vector<1xi1>, vector<1xi32> into vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
