// report: llvm-project#166513
// pipeline: --convert-arith-to-llvm
// kind: invalid-ir
// wrong-on: 19 20 21
// right-on: 22
// witness: none; the output holds llvm.fmul on i8
// why: The conversion maps an 8-bit float to i8 and still emits the floating-point instruction.
// same-cause: broken and before("arith.[a-z]+f .*f[468]E")
func.func @f(%a: f8E5M2, %b: f8E5M2) -> f8E5M2 {
  %r = arith.mulf %a, %b : f8E5M2
  return %r : f8E5M2
}
