// report: llvm-project#212781
// pipeline: --canonicalize
// kind: wrong-value
// wrong-on: 19 20 21 22
// right-on:
// witness: %z = (0.0, 4.0); right about (0.0, -2.2832); wrong (0.0, 4.0)
// why: log(exp(z)) is folded to z, but the logarithm returns an imaginary part between -pi and pi.
// same-cause: silent and blames("complex.log") and before("complex.exp ")
func.func @f(%z: complex<f32>) -> complex<f32> {
  %e = complex.exp %z : complex<f32>
  %r = complex.log %e : complex<f32>
  return %r : complex<f32>
}
