memref.global "private" constant @__constant_1xf32 : memref<1xf32> = dense<0.000000e+00> {alignment = 64 : i64}
func.func @f() -> memref<1xf32> {
  %0 = memref.get_global @__constant_1xf32 : memref<1xf32>
  return %0 : memref<1xf32>
}
