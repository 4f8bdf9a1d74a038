// report: llvm-project#219616
// pipeline: --test-scf-uplift-while-to-for
// kind: wrong-value
// wrong-on: 19 22
// right-on:
// witness: %lo = 0, %hi = 4; right 6; wrong 3
// why: The result of the loop is rebuilt as the last value that ran the body instead of the first that failed the test.
// same-cause: silent and before("scf.while")
func.func @f(%lo: index, %hi: index) -> index {
  %three = arith.constant 3 : index
  %r = scf.while (%i = %lo) : (index) -> index {
    %go = arith.cmpi slt, %i, %hi : index
    scf.condition(%go) %i : index
  } do {
  ^bb0(%j: index):
    %n = arith.addi %j, %three : index
    scf.yield %n : index
  }
  return %r : index
}
