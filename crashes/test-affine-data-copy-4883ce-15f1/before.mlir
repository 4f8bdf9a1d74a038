func.func @f(%arg0: memref<1xi32>) {
  %cast = memref.cast %arg0 : memref<1xi32> to memref<1xi32>
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %cast[0] : memref<1xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %arg0[0] : memref<1xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-affine-data-copy))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
