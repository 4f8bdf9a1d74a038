func.func @f(%arg0: vector<1xi32>, %arg1: vector<3xi32>) -> vector<2xi32> {
  %0 = vector.extract_strided_slice %arg1 {offsets = [0], sizes = [2], strides = [1]} : vector<3xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}
