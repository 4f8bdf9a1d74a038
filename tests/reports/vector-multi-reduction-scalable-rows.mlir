// report: llvm-project#224174
// pipeline: --lower-vector-multi-reduction
// kind: wrong-value
// wrong-on: 19 20 21 22
// right-on:
// witness: vscale = 2, %v all ones, %acc = [0, 0]; right [4, 4]; wrong [2, 2]
// why: The reduction is unrolled over the minimum number of rows of a scalable dimension, so the other rows are lost.
// same-cause: silent and before("multi_reduction[^\\n]*vector<[^>]*\\[\\d+\\]x\\[?\\d")
func.func @f(%v: vector<[2]x2xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %r = vector.multi_reduction <add>, %v, %acc [0] : vector<[2]x2xi32> to vector<2xi32>
  return %r : vector<2xi32>
}
