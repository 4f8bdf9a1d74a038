func.func private @g(%arg0: i32) -> (memref<2xi32>, memref<2xi32>) {
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  memref.store %arg0, %alloc[%c0] : memref<2xi32>
  memref.store %arg0, %alloc[%c1] : memref<2xi32>
  %cast = memref.cast %alloc : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  %cast_0 = memref.cast %alloc : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  return %alloc, %alloc : memref<2xi32>, memref<2xi32>
}
func.func @f(%arg0: i32, %arg1: index, %arg2: i32) -> memref<2xi32> {
  %0:2 = call @g(%arg0) : (i32) -> (memref<2xi32>, memref<2xi32>)
  memref.store %arg2, %0#0[%arg1] : memref<2xi32>
  %cast = memref.cast %0#1 : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  return %0#1 : memref<2xi32>
}
