// A complex number is written as [real, imaginary]. The values of the functions come from Python's `cmath`.
!z = complex<f32>

// run: @arithmetic([1.0, 2.0], [3.0, -4.0]) -> [4.0, -2.0], [-2.0, 6.0], [11.0, 2.0], [-0.2, 0.4]
// run: @arithmetic([-0.5, 8.0], [0.25, 1.0]) -> [-0.25, 9.0], [-0.75, 7.0], [-8.125, 1.5], [7.4117646, 2.3529413]
func.func @arithmetic(%z: !z, %w: !z) -> (!z, !z, !z, !z) {
  %0 = complex.add %z, %w : !z
  %1 = complex.sub %z, %w : !z
  %2 = complex.mul %z, %w : !z
  %3 = complex.div %z, %w : !z
  return %0, %1, %2, %3 : !z, !z, !z, !z
}

// run: @signs([3.0, -4.0]) -> [-3.0, 4.0], [3.0, 4.0], [0.6, -0.8]
func.func @signs(%z: !z) -> (!z, !z, !z) {
  %0 = complex.neg %z : !z
  %1 = complex.conj %z : !z
  %2 = complex.sign %z : !z
  return %0, %1, %2 : !z, !z, !z
}

// run: @roots([0.5, 0.25]) -> [0.72767335, 0.17178038], [1.3017017, -0.30729008]
// run: @roots([-3.0, -4.0]) -> [1.0, -2.0], [0.2, 0.4]
func.func @roots(%z: !z) -> (!z, !z) {
  %0 = complex.sqrt %z : !z
  %1 = complex.rsqrt %z : !z
  return %0, %1 : !z, !z
}

// run: @exponentials([0.5, 0.25]) -> [1.5974665, 0.40790018], [0.5974665, 0.40790018], [-0.5815754, 0.4636476], [0.4191646, 0.16514868]
// run: @exponentials([-3.0, -4.0]) -> [-0.032543, 0.03767898], [-1.032543, 0.03767898], [1.609438, -2.2142975], [1.4978662, -2.0344439]
// run: @exponentials([0.125, -0.25]) -> [1.0979216, -0.2803454], [0.09792161, -0.2803454], [-1.2747226, -1.1071488], [0.14188409, -0.21866895]
func.func @exponentials(%z: !z) -> (!z, !z, !z, !z) {
  %0 = complex.exp %z : !z
  %1 = complex.expm1 %z : !z
  %2 = complex.log %z : !z
  %3 = complex.log1p %z : !z
  return %0, %1, %2, %3 : !z, !z, !z, !z
}

// run: @trigonometry([0.5, 0.25]) -> [0.4944858, 0.22168817], [0.9051502, -0.12110879], [0.5045007, 0.3124207], [0.48548728, 0.19805545]
// run: @trigonometry([-3.0, -4.0]) -> [-3.853738, 27.016813], [-27.034946, -3.8511534], [0.0001873462, -0.999356], [-1.0007095, -0.004908258]
func.func @trigonometry(%z: !z) -> (!z, !z, !z, !z) {
  %0 = complex.sin %z : !z
  %1 = complex.cos %z : !z
  %2 = complex.tan %z : !z
  %3 = complex.tanh %z : !z
  return %0, %1, %2, %3 : !z, !z, !z, !z
}

// run: @powers([1.0, 2.0], [3.0, -0.5]) -> [-18.968311, 4.291622], [0.3775522, 0.7704775]
func.func @powers(%z: !z, %w: !z) -> (!z, !z) {
  %0 = complex.pow %z, %w : !z
  %1 = complex.atan2 %z, %w : !z
  return %0, %1 : !z, !z
}

// run: @integer_power([1.0, 2.0], 3) -> [-11.0, -2.0]
// run: @integer_power([0.0, 0.0], 0) -> [1.0, 0.0]
func.func @integer_power(%z: !z, %n: i32) -> !z {
  %0 = complex.powi %z, %n : !z, i32
  return %0 : !z
}

// run: @parts(-3.0, 4.0) -> -3.0, 4.0, 5.0, 2.214297435588181, true, false
func.func @parts(%a: f64, %b: f64) -> (f64, f64, f64, f64, i1, i1) {
  %z = complex.create %a, %b : complex<f64>
  %c = complex.constant [-3.0, 4.0] : complex<f64>
  %0 = complex.re %z : complex<f64>
  %1 = complex.im %z : complex<f64>
  %2 = complex.abs %z : complex<f64>
  %3 = complex.angle %z : complex<f64>
  %4 = complex.eq %z, %c : complex<f64>
  %5 = complex.neq %z, %c : complex<f64>
  return %0, %1, %2, %3, %4, %5 : f64, f64, f64, f64, i1, i1
}

// run: @flags([1.0, nan]) -> [poison, poison]
func.func @flags(%z: !z) -> !z {
  %0 = complex.conj %z fastmath<nnan> : !z
  return %0 : !z
}

// run: @bits([1.0, 0.0]) -> 1065353216, [1.0, 0.0]
// not-native: @bits nothing upstream lowers `complex.bitcast`
func.func @bits(%z: !z) -> (i64, !z) {
  %0 = complex.bitcast %z : !z to i64
  %1 = complex.bitcast %0 : i64 to !z
  return %0, %1 : i64, !z
}

// run: @in_containers([[1.0, 2.0], [3.0, 4.0]], [[0.0, 0.0]]) -> [[1.5, 1.0], [3.0, 6.0]], [[3.0, 6.0]]
func.func @in_containers(%t: tensor<2x!z>, %m: memref<?x!z>) -> tensor<2x!z> {
  %c = arith.constant dense<[(0.5, -1.0), (0.0, 2.0)]> : tensor<2x!z>
  %0 = linalg.add ins(%t, %c : tensor<2x!z>, tensor<2x!z>) outs(%t : tensor<2x!z>) -> tensor<2x!z>
  %i = arith.constant 0 : index
  %j = arith.constant 1 : index
  %1 = tensor.extract %0[%j] : tensor<2x!z>
  memref.store %1, %m[%i] : memref<?x!z>
  return %0 : tensor<2x!z>
}
