func.func @f(%arg0: index, %arg1: index, %arg2: memref<1xi32>, %arg3: memref<2xi32>) -> memref<2xi32> {
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
  memref.copy %arg3, %alloc : memref<2xi32> to memref<2xi32>
  %0 = memref.load %arg3[%arg1] : memref<2xi32>
  %1 = scf.for %arg4 = %c0 to %arg0 step %arg1 iter_args(%arg5 = %alloc) -> (memref<2xi32>) {
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<1xi32>
    memref.copy %arg2, %alloc_0 : memref<1xi32> to memref<1xi32>
    memref.store %0, %alloc_0[%arg1] : memref<1xi32>
    %subview = memref.subview %arg5[0] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1]>>
    memref.copy %alloc_0, %subview : memref<1xi32> to memref<1xi32, strided<[1]>>
    scf.yield %arg5 : memref<2xi32>
  }
  return %1 : memref<2xi32>
}
