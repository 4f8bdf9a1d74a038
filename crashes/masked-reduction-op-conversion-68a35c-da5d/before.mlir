func.func @f(%arg0: index, %arg1: vector<1xi1>, %arg2: vector<1xindex>) -> index {
  %0 = vector.mask %arg1 { vector.reduction <xor>, %arg2, %arg0 : vector<1xindex> into index } : vector<1xi1> -> index
  return %0 : index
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
