func.func @f(%arg0: f32, %arg1: i1, %arg2: memref<f32>) {
  cf.cond_br %arg1, ^bb4(%arg0, %arg2 : f32, memref<f32>), ^bb4(%arg0, %arg2 : f32, memref<f32>)
^bb1(%0: i1, %1: f32, %2: f32):  // no predecessors
  cf.br ^bb2
^bb2:  // pred: ^bb1
  cf.br ^bb3
^bb3:  // pred: ^bb2
  %3 = memref.get_global @global0 : memref<f32>
  cf.cond_br %0, ^bb4(%1, %arg2 : f32, memref<f32>), ^bb4(%1, %3 : f32, memref<f32>)
^bb4(%4: f32, %5: memref<f32>):  // 4 preds: ^bb0, ^bb0, ^bb3, ^bb3
  return
}
memref.global @global0 : memref<f32> = dense<0.000000e+00>

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
