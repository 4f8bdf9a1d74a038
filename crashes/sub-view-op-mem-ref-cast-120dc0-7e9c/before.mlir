func.func @f(%arg0: index, %arg1: memref<?x1x1x3xi32>, %arg2: memref<1x3x1xi32>) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %cast = memref.cast %arg1 : memref<?x1x1x3xi32> to memref<?x1x?x3xi32>
  scf.for %arg3 = %c0 to %arg0 step %c1 {
    %subview = memref.subview %cast[0, 0, 3, 0] [1, 1, 3, 1] [1, 1, 1, %arg0] : memref<?x1x?x3xi32> to memref<1x3x1xi32, strided<[?, 3, ?], offset: 9>>
    memref.copy %subview, %arg2 : memref<1x3x1xi32, strided<[?, 3, ?], offset: 9>> to memref<1x3x1xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
