func.func @f(%arg0: memref<1xf32>, %arg1: index) {
  %cst = arith.constant dense<0.000000e+00> : vector<1xf32>
  affine.vector_store %cst, %arg0[0] : memref<1xf32>, vector<1xf32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
