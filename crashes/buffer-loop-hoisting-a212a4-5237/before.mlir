func.func @f(%arg0: f32) {
  affine.for %arg1 = 0 to 0 {
    %alloc = memref.alloc() : memref<f32>
    affine.store %arg0, %alloc[] : memref<f32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
