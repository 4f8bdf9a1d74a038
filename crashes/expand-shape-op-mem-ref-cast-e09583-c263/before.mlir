func.func @f(%arg0: index, %arg1: memref<?x1x1xi32>) -> memref<?x1x1x?xi32> {
  %c0 = arith.constant 0 : index
  %cast = memref.cast %arg1 : memref<?x1x1xi32> to memref<?x1x?xi32>
  %expand_shape = memref.expand_shape %cast [[0], [1, 2], [3]] output_shape [%arg0, 1, 1, %c0] : memref<?x1x?xi32> into memref<?x1x1x?xi32>
  return %expand_shape : memref<?x1x1x?xi32>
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
