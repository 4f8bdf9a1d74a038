func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi1>) {
  %0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<1xf32> into f32 } : vector<1xi1> -> f32
  vector.print %0 : f32
  return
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
