func.func @f(%arg0: memref<f32>) {
  cf.br ^bb2(%arg0 : memref<f32>)
^bb1:  // no predecessors
  %0 = memref.get_global @global0 : memref<f32>
  cf.br ^bb2(%0 : memref<f32>)
^bb2(%1: memref<f32>):  // 2 preds: ^bb0, ^bb1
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
