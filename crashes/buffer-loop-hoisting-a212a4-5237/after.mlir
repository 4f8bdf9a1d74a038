func.func @f() {
  %alloc = memref.alloc() : memref<f32>
  affine.for %arg0 = 0 to 0 {
  }
  return
}
