func.func @f() {
  affine.for %arg0 = 0 to 0 {
    %alloc = memref.alloc() : memref<f32>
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
