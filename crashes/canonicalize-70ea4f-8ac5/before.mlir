func.func @f(%arg0: vector<1x2x2xi32>) -> vector<1x1x2xi32> {
  %cst = arith.constant dense<0> : vector<1x1x1xi32>
  %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x1x1xi32> into vector<1x2x2xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<1x2x2xi32> to vector<1x1x2xi32>
  return %1 : vector<1x1x2xi32>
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
