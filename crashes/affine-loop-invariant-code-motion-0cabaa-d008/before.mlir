func.func @f(%arg0: memref<5xi32>) {
  %subview = memref.subview %arg0[2] [1] [1] : memref<5xi32> to memref<1xi32, strided<[1], offset: 2>>
  affine.for %arg1 = 0 to 5 {
    %0 = affine.load %subview[0] : memref<1xi32, strided<[1], offset: 2>>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %arg0[%arg1] : memref<5xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
