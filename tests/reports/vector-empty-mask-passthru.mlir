// report: llvm-project#140976
// pipeline: --canonicalize
// kind: wrong-value
// wrong-on: 19 20
// right-on: 21 22
// witness: %m = [true, false], %a = [1, 2], %p = [8, 9]; right [1, 9]; wrong [1, 2]
// why: A mask region without an op is replaced by the yielded value, so masked-off lanes lose the pass-through value.
// same-cause: silent and before("vector.mask %\\w+, %\\w+ \\{ vector.yield")
func.func @f(%m: vector<2xi1>, %a: vector<2xi32>, %p: vector<2xi32>) -> vector<2xi32> {
  %r = vector.mask %m, %p { vector.yield %a : vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
