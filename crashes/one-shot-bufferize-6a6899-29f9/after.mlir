memref.global "private" constant @__constant_xi32 : memref<i32> = dense<1> {alignment = 64 : i64}
func.func private @g() -> memref<i32> {
  %0 = memref.get_global @__constant_xi32 : memref<i32>
  %cast = memref.cast %0 : memref<i32> to memref<i32, strided<[], offset: ?>>
  return %0 : memref<i32>
}
func.func @f(%arg0: i32) -> memref<i32> {
  %0 = call @g() : () -> memref<i32>
  memref.store %arg0, %0[] : memref<i32>
  %cast = memref.cast %0 : memref<i32> to memref<i32, strided<[], offset: ?>>
  return %0 : memref<i32>
}
