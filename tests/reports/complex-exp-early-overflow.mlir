// report: llvm-project#164952
// pipeline: --convert-complex-to-standard
// kind: wrong-value
// wrong-on: 19 20 21
// right-on: 22
// witness: %z = (89.0, 0.785398); right about (3.17e38, 3.17e38); wrong (inf, inf)
// why: The exponential of the real part overflows before the sine and cosine scale it back into range.
// same-cause: silent and before("complex.exp ")
func.func @f(%z: complex<f32>) -> complex<f32> {
  %r = complex.exp %z : complex<f32>
  return %r : complex<f32>
}
