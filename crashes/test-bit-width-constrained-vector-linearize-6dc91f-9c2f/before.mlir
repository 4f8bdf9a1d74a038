func.func @f(%arg0: vector<1x1xi1>) {
  vector.mask %arg0 { vector.yield } : vector<1x1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-bit-width-constrained-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
