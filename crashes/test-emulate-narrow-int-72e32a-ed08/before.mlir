#map = affine_map<(d0) -> (0)>
func.func @f(%arg0: index, %arg1: vector<1xf32>, %arg2: i1, %arg3: vector<1xi1>, %arg4: memref<1xf32, strided<[4], offset: 3>>) {
  %alloca = memref.alloca() : memref<1xi1>
  %0 = vector.transfer_read %alloca[%arg0], %arg2, %arg3 {permutation_map = #map} : memref<1xi1>, vector<1xi1>
  vector.mask %0 { vector.transfer_write %arg1, %arg4[%arg0] : vector<1xf32>, memref<1xf32, strided<[4], offset: 3>> } : vector<1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{arith-compute-bitwidth=1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
