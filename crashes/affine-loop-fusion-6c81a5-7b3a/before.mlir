func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: memref<i32>) {
  affine.for %arg3 = 0 to 1 {
    affine.store %arg1, %arg2[] : memref<i32>
  }
  %subview = memref.subview %arg2[] [] [] : memref<i32> to memref<i32, strided<[]>>
  memref.copy %arg0, %subview : memref<i32> to memref<i32, strided<[]>>
  affine.for %arg3 = 0 to 1 {
    %0 = affine.load %arg2[] : memref<i32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
