func.func @f(%arg0: memref<1xindex>, %arg1: index) -> vector<1xindex> {
  %0 = vector.load %arg0[%arg1] : memref<1xindex>, vector<1xindex>
  return %0 : vector<1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-xegpu)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
