func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: index) -> i32 {
  memref.store %arg1, %arg0[%arg2] : memref<1xi32>
  %0 = memref.load %arg0[%arg2] : memref<1xi32>
  return %0 : i32
}
