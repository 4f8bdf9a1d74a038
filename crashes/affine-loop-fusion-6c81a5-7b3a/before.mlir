func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: memref<5xi32>) {
  affine.for %arg3 = 0 to 5 {
    affine.store %arg1, %arg2[%arg3] : memref<5xi32>
  }
  %subview = memref.subview %arg2[2] [1] [1] : memref<5xi32> to memref<1xi32, strided<[1], offset: 2>>
  memref.copy %arg0, %subview : memref<1xi32> to memref<1xi32, strided<[1], offset: 2>>
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg2[%arg3 + 1] : memref<5xi32>
    affine.store %0, %arg2[%arg3 + 1] : memref<5xi32>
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
