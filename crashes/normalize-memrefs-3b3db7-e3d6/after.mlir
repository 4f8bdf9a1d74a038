func.func @f(%arg0: memref<1xi32>, %arg1: index) -> index {
  %c1 = arith.constant 1 : index
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [3], strides: [1] : memref<1xi32> to memref<3xi32>
  %dim = memref.dim %reinterpret_cast, %arg1 : memref<3xi32>
  return %dim : index
}
