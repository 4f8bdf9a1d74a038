func.func @f(%arg0: memref<i32>) -> (memref<i32>, memref<i32>) {
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<i32>
  linalg.map outs(%alloc : memref<i32>)
    (%init: i32) {
      linalg.yield %init : i32
    }
  return %alloc, %arg0 : memref<i32>, memref<i32>
}
