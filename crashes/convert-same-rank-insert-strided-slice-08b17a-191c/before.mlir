func.func @f(%arg0: vector<[2]x1xi32>, %arg1: vector<[2]x2xi32>) -> vector<[2]x2xi32> {
  %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 0], strides = [1, 1]} : vector<[2]x1xi32> into vector<[2]x2xi32>
  return %0 : vector<[2]x2xi32>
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
