func.func @f(%arg0: memref<i32>, %arg1: memref<4xi32>) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[] : memref<i32>
      %1 = arith.addi %0, %0 : i32
      %2 = affine.load %arg1[%arg3] : memref<4xi32>
      %3 = arith.addi %1, %2 : i32
      memref.store %3, %arg0[] : memref<i32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=2,3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
