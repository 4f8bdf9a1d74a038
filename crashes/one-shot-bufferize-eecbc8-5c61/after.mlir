func.func @f(%arg0: index, %arg1: memref<2x?xi32>) -> memref<?x?xi32> {
  %subview = memref.subview %arg1[0, 0] [%arg0, %arg0] [1, 1] : memref<2x?xi32> to memref<?x?xi32, strided<[?, 1]>>
  %cast = memref.cast %subview : memref<?x?xi32, strided<[?, 1]>> to memref<?x?xi32>
  return %cast : memref<?x?xi32>
}
