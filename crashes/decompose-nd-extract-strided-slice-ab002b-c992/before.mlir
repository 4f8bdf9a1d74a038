func.func @f(%arg0: vector<[1]x2xf32>) -> vector<[1]x1xf32> {
  %0 = vector.extract_strided_slice %arg0 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<[1]x2xf32> to vector<[1]x1xf32>
  return %0 : vector<[1]x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
