func.func @f(%arg0: memref<4x2xi32>, %arg1: index) {
  %cst = arith.constant dense<1> : vector<[2]x[1]xi32>
  vector.store %cst, %arg0[%arg1, %arg1] : memref<4x2xi32>, vector<[2]x[1]xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(xegpu-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
