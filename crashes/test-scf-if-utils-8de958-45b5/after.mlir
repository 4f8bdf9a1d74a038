func.func @outlined_then0() -> memref<i32> {
  %alloca = memref.alloca() : memref<i32>
  return %alloca : memref<i32>
}
func.func @outlined_else0(%arg0: memref<i32>) -> memref<i32> {
  return %arg0 : memref<i32>
}
func.func @f(%arg0: i1, %arg1: memref<i32>, %arg2: i32) {
  %0 = scf.if %arg0 -> (memref<i32>) {
    %1 = func.call @outlined_then0() : () -> memref<i32>
    scf.yield %1 : memref<i32>
  } else {
    %1 = func.call @outlined_else0(%arg1) : (memref<i32>) -> memref<i32>
    scf.yield %1 : memref<i32>
  }
  memref.store %arg2, %0[] : memref<i32>
  return
}
