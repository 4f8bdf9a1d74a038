func.func @f(%arg0: f32, %arg1: i1, %arg2: i1, %arg3: memref<1xf32>, %arg4: index) {
  %0 = scf.if %arg1 -> (memref<1xf32>) {
    %alloc = memref.alloc() : memref<1xf32>
    scf.yield %alloc : memref<1xf32>
  } else {
    scf.yield %arg3 : memref<1xf32>
  }
  cf.cond_br %arg2, ^bb2, ^bb1
^bb1:  // pred: ^bb0
  memref.store %arg0, %0[%arg4] : memref<1xf32>
  cf.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
