// report: llvm-project#130016
// pipeline: --pass-pipeline="builtin.module(func.func(tosa-to-linalg))"
// kind: wrong-value
// wrong-on: 22
// right-on:
// witness: %x = [false, true]; right [false, true]; wrong [true, true]
// why: A clamp of booleans to [false, true] is lowered with signed min and max, so it always gives true.
// same-cause: silent and before("tosa.clamp.*i1>")
func.func @f(%x: tensor<2xi1>) -> tensor<2xi1> {
  %r = tosa.clamp %x {min_val = false, max_val = true} : (tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}
