func.func @f(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: memref<i32>) {
  affine.for %arg3 = 0 to 1 {
    %0 = affine.load %arg0[] : memref<i32>
    %1 = affine.load %arg1[] : memref<i32>
    %2 = arith.addi %0, %1 : i32
    affine.store %2, %arg0[] : memref<i32>
  }
  affine.for %arg3 = 0 to 2 {
    %c0_i32 = arith.constant 0 : i32
    %0 = affine.load %arg1[] : memref<i32>
    %1 = arith.addi %0, %c0_i32 : i32
    %c0 = arith.constant 0 : index
    affine.store %1, %arg2[] : memref<i32>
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
