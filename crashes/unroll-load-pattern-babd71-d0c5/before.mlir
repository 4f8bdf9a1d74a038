func.func @f(%arg0: memref<2x1xi32>, %arg1: index) -> vector<2x[1]xi32> {
  %0 = vector.load %arg0[%arg1, %arg1] : memref<2x1xi32>, vector<2x[1]xi32>
  return %0 : vector<2x[1]xi32>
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
