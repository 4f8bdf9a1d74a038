// report: none found
// pipeline: --affine-simplify-structures
// kind: wrong-value
// wrong-on: 19 20 21 22
// right-on:
// witness: x=-7 n=3; by the formula 0; after the pass 1
// why: A set that cannot be flattened is taken to have no constraints; the dialect's grammar allows only affine sets.
func.func @f(%x: index, %n: index) -> i32 {
  %r = affine.if affine_set<()[x, n] : (x + x mod n >= 0)>()[%x, %n] -> i32 {
    %yes = arith.constant 1 : i32
    affine.yield %yes : i32
  } else {
    %no = arith.constant 0 : i32
    affine.yield %no : i32
  }
  return %r : i32
}
