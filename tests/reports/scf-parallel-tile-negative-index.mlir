// report: llvm-project#223233
// pipeline: --scf-parallel-loop-tiling="parallel-loop-tile-sizes=2 no-min-max-bounds=true"
// kind: wrong-value
// wrong-on: 19 20 21 22
// right-on:
// witness: %m = [0, 0, 0], %x = 7; right 7; wrong 0
// why: The guard of a partial tile compares without sign, so iterations with a negative index are skipped.
// same-cause: silent and (before("constant -\\d") or any(.witness.arguments[]; .type == "index" and (.elements[0] | startswith("-"))))
func.func @f(%m: memref<3xi32>, %x: i32) -> i32 {
  %lo = arith.constant -2 : index
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%lo) to (%one) step (%one) {
    %k = arith.subi %i, %lo : index
    memref.store %x, %m[%k] : memref<3xi32>
  }
  %r = memref.load %m[%z] : memref<3xi32>
  return %r : i32
}
