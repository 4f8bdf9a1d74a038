// report: llvm-project#221298
// pipeline: --test-fold-arith-extf-into-vector-contract-patterns
// kind: invalid-ir
// wrong-on: 19 22
// right-on:
// witness: any arguments; the output fails the verifier
// why: Both extensions are folded into the contraction although they start from different element types.
// same-cause: broken and before("extf.*extf.*vector.contract")
func.func @f(%a: vector<2xi8>, %b: vector<2xi16>, %acc: i32) -> i32 {
  %x = arith.extsi %a : vector<2xi8> to vector<2xi32>
  %y = arith.extsi %b : vector<2xi16> to vector<2xi32>
  %r = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %x, %y, %acc : vector<2xi32>, vector<2xi32> into i32
  return %r : i32
}
