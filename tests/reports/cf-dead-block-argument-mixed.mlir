// report: llvm-project#217015
// pipeline: --remove-dead-values
// kind: invalid-ir
// wrong-on: 20 21 22
// right-on:
// witness: any arguments; the output fails the verifier
// why: An unused block argument is removed, but a branch that passes it a value with other uses keeps its operand.
// same-cause: broken and (.message | test("branch has")) and before("cf.(cond_)?br")
func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^l, ^r
^l:
  %s = arith.muli %y, %y : i32
  cf.br ^j(%s : i32)
^r:
  cf.br ^j(%x : i32)
^j(%unused: i32):
  return %x : i32
}
