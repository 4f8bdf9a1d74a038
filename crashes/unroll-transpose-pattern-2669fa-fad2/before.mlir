func.func @f(%arg0: vector<2x[2]x2xi32>) -> vector<[2]x1x1xi32> {
  %0 = vector.transpose %arg0, [1, 2, 0] : vector<2x[2]x2xi32> to vector<[2]x2x2xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 0, 0], sizes = [2, 1, 1], strides = [1, 1, 1]} : vector<[2]x2x2xi32> to vector<[2]x1x1xi32>
  return %1 : vector<[2]x1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-spirv-vector-unrolling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
