memref.global "private" constant @__constant_xf32 : memref<f32> = dense<0.000000e+00> {alignment = 64 : i64}
func.func @f() -> memref<f32> {
  %0 = memref.get_global @__constant_xf32 : memref<f32>
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<f32>
  linalg.map outs(%alloc : memref<f32>)
    (%init: f32) {
      linalg.yield %init : f32
    }
  return %alloc : memref<f32>
}
