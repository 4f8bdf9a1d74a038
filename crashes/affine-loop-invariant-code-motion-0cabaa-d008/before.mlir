func.func @f(%arg0: memref<i32>) {
  %subview = memref.subview %arg0[] [] [] : memref<i32> to memref<i32, strided<[]>>
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %subview[] : memref<i32, strided<[]>>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %arg0[] : memref<i32>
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
