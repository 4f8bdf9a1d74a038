func.func @f(%arg0: memref<i32>, %arg1: vector<1x1xi32>) -> vector<1x1xi32> {
  %cst = arith.constant dense<true> : vector<1x1xi1>
  %cst_0 = arith.constant dense<true> : vector<1x1xi1>
  %0 = vector.mask %cst_0 { vector.gather %arg0[] [%arg1], %cst, %arg1 : memref<i32>, vector<1x1xi32>, vector<1x1xi1>, vector<1x1xi32> into vector<1x1xi32> } : vector<1x1xi1> -> vector<1x1xi32>
  return %0 : vector<1x1xi32>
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
