memref.global "private" constant @__constant_xf32 : memref<f32> = dense<0.000000e+00> {alignment = 64 : i64}
func.func @f() -> memref<f32> {
  %0 = memref.get_global @__constant_xf32 : memref<f32>
  return %0 : memref<f32>
}
