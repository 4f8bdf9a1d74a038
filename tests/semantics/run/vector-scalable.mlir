// These lines run with a vscale of 1. pairs/scalable.mlir has the others.

// not-native: @parts the runner cannot set vscale
// run: @parts([1, 2, 3, 4], [8, 9]) -> 1, [3, 4], [8, 9, 3, 4]
func.func @parts(%v: vector<[4]xi32>, %part: vector<2xi32>) -> (index, vector<[2]xi32>, vector<[4]xi32>) {
  %0 = vector.vscale
  %1 = vector.scalable.extract %v[2] : vector<[2]xi32> from vector<[4]xi32>
  %2 = vector.scalable.insert %part, %v[0] : vector<2xi32> into vector<[4]xi32>
  return %0, %1, %2 : index, vector<[2]xi32>, vector<[4]xi32>
}
