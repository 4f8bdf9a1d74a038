func.func @f() -> i32 {
  %0 = memref.alloca_scope  -> (memref<i32>) {
    %alloca = memref.alloca() : memref<i32>
    memref.alloca_scope.return %alloca : memref<i32>
  }
  %1 = memref.load %0[] : memref<i32>
  return %1 : i32
}
