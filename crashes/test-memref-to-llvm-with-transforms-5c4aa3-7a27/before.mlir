func.func @f(%arg0: memref<f32>, %arg1: f32) {
  memref.store %arg1, %arg0[] : memref<f32>
  return
}
func.func @helper1(%arg0: f32, %arg1: i1) -> f32 {
  cf.cond_br %arg1, ^bb1(%arg0, %arg0, %arg0 : f32, f32, f32), ^bb2
^bb1(%0: f32, %1: f32, %2: f32):  // pred: ^bb0
  cf.br ^bb4
^bb2:  // pred: ^bb0
  cf.br ^bb4
^bb3(%3: f32):  // no predecessors
  return %3 : f32
^bb4:  // 2 preds: ^bb1, ^bb2
  return %arg0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-memref-to-llvm-with-transforms)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
