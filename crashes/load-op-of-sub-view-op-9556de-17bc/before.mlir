#map = affine_map<(d0, d1, d2) -> (0)>
func.func @f(%arg0: index, %arg1: vector<1xi1>, %arg2: memref<1x1x1xindex>) {
  %c1 = arith.constant 1 : index
  scf.for %arg3 = %c1 to %c1 step %c1 {
    %subview = memref.subview %arg2[%arg3, 0, 0] [1, 1, 1] [1, 1, 1] : memref<1x1x1xindex> to memref<1x1x1xindex, strided<[1, 1, 1], offset: ?>>
    %0 = vector.mask %arg1 { vector.transfer_read %subview[%arg3, %arg3, %arg3], %arg3, %arg1 {permutation_map = #map} : memref<1x1x1xindex, strided<[1, 1, 1], offset: ?>>, vector<1xindex> } : vector<1xi1> -> vector<1xindex>
    vector.transfer_write %0, %subview[%arg0, %c1, %arg0], %arg1 : vector<1xindex>, memref<1x1x1xindex, strided<[1, 1, 1], offset: ?>>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
