func.func @f(%arg0: vector<1xi32>, %arg1: vector<3xi32>) -> vector<2xi32> {
  %0 = vector.insert_strided_slice %arg1, %arg1 {offsets = [0], strides = [1]} : vector<3xi32> into vector<3xi32>
  %1 = vector.insert_strided_slice %arg0, %0 {offsets = [1], strides = [1]} : vector<1xi32> into vector<3xi32>
  %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [2], strides = [1]} : vector<3xi32> to vector<2xi32>
  return %2 : vector<2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
