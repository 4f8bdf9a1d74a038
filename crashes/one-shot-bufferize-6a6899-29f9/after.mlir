memref.global "private" constant @__constant_2xi32 : memref<2xi32> = dense<1> {alignment = 64 : i64}
func.func private @g() -> memref<2xi32> {
  %0 = memref.get_global @__constant_2xi32 : memref<2xi32>
  %cast = memref.cast %0 : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  return %0 : memref<2xi32>
}
func.func @f(%arg0: i32, %arg1: index) -> memref<2xi32> {
  %0 = call @g() : () -> memref<2xi32>
  memref.store %arg0, %0[%arg1] : memref<2xi32>
  %cast = memref.cast %0 : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  return %0 : memref<2xi32>
}
