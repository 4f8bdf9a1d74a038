func.func @f(%arg0: memref<1x1xi32>, %arg1: vector<1x1x1xi32>, %arg2: i32, %arg3: index) -> vector<1x1x1xi32> {
  %0 = vector.transfer_read %arg0[%arg3, %arg3], %arg2 : memref<1x1xi32>, vector<1x1xi32>
  %1 = vector.insert %0, %arg1 [0] : vector<1x1xi32> into vector<1x1x1xi32>
  return %1 : vector<1x1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
