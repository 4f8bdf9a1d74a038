func.func @f(%arg0: memref<2xi32>) {
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[0] : memref<2xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %arg0[%arg1] : memref<2xi32>
  }
  affine.for %arg1 = 0 to 1 {
    %0 = affine.load %arg0[0] : memref<2xi32>
    memref.store %0, %arg0[%arg1] : memref<2xi32>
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
