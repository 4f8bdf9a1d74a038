func.func @f(%arg0: f32) {
  %alloc = memref.alloc() : memref<f32>
  affine.for %arg1 = 0 to 0 {
    affine.store %arg0, %alloc[] : memref<f32>
  }
  return
}
