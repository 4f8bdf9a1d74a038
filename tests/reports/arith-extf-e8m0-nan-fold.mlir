// report: llvm-project#214919
// pipeline: --canonicalize
// kind: wrong-value
// wrong-on: 20 21 22
// right-on:
// witness: %x = 1.0; right NaN; wrong inf
// why: Folding the extension of the f8E8M0FNU NaN gives the bit pattern of infinity.
// same-cause: silent and before("f8E8M0FNU") and before("extf")
func.func @f(%x: f64) -> f64 {
  %nan = arith.constant 0xFF : f8E8M0FNU
  %wide = arith.extf %nan : f8E8M0FNU to f64
  %r = arith.mulf %x, %wide : f64
  return %r : f64
}
