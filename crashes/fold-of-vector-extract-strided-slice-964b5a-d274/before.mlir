func.func @f(%arg0: memref<1x1xi32, strided<[?, 1], offset: ?>>, %arg1: vector<1x1xi32>, %arg2: vector<2x2xi32>, %arg3: vector<1x2xi1>, %arg4: index, %arg5: vector<1x2xindex>) {
  %0 = vector.insert_strided_slice %arg1, %arg2 {offsets = [0, 0], strides = [1, 1]} : vector<1x1xi32> into vector<2x2xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x2xi32> to vector<1x2xi32>
  vector.scatter %arg0[%arg4, %arg4] [%arg5], %arg3, %1 : memref<1x1xi32, strided<[?, 1], offset: ?>>, vector<1x2xindex>, vector<1x2xi1>, vector<1x2xi32>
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
