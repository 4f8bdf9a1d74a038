func.func @f(%arg0: i32, %arg1: memref<i32, strided<[], offset: ?>>) -> i32 {
  %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (i32) {
    %1 = memref.load %arg1[] : memref<i32, strided<[], offset: ?>>
    memref.store %arg0, %arg1[] : memref<i32, strided<[], offset: ?>>
    affine.yield %1 : i32
  }
  return %0 : i32
}
