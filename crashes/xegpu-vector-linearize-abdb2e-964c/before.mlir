func.func @f(%arg0: index, %arg1: vector<3x1xi32>, %arg2: vector<3x2xi32>, %arg3: memref<2x1xi32>) {
  %0 = vector.insert_strided_slice %arg1, %arg2 {offsets = [0, 1], strides = [1, 1]} : vector<3x1xi32> into vector<3x2xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [2], strides = [1]} : vector<3x2xi32> to vector<2x2xi32>
  %2 = vector.extract_strided_slice %1 {offsets = [0, 0], sizes = [2, 1], strides = [1, 1]} : vector<2x2xi32> to vector<2x1xi32>
  vector.store %2, %arg3[%arg0, %arg0] : memref<2x1xi32>, vector<2x1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(xegpu-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
