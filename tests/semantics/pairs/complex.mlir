!z = complex<f32>

// The logarithm gives an imaginary part between -pi and pi, so it undoes the exponential only there.
// judge: @log_of_exp @same -> wrong-value
// judge: @exp_of_log @same -> agrees
func.func @same(%z: !z) -> !z {
  return %z : !z
}
func.func @log_of_exp(%z: !z) -> !z {
  %0 = complex.exp %z : !z
  %1 = complex.log %0 : !z
  return %1 : !z
}
func.func @exp_of_log(%z: !z) -> !z {
  %0 = complex.log %z : !z
  %1 = complex.exp %0 : !z
  return %1 : !z
}

// A sum is exact in each part, down to the sign of a zero.
// judge: @plus_zero @same -> wrong-value
// judge: @plus_zero_nsz @same -> agrees
func.func @plus_zero(%z: !z) -> !z {
  %c = complex.constant [0.0 : f32, 0.0 : f32] : !z
  %0 = complex.add %z, %c : !z
  return %0 : !z
}
func.func @plus_zero_nsz(%z: !z) -> !z {
  %c = complex.constant [0.0 : f32, 0.0 : f32] : !z
  %0 = complex.add %z, %c fastmath<nsz> : !z
  return %0 : !z
}

// A result that is in range must not overflow on the way.
// judge: @exp @exp_by_definition -> wrong-value
func.func @exp(%z: !z) -> !z {
  %0 = complex.exp %z : !z
  return %0 : !z
}
func.func @exp_by_definition(%z: !z) -> !z {
  %x = complex.re %z : !z
  %y = complex.im %z : !z
  %e = math.exp %x : f32
  %c = math.cos %y : f32
  %s = math.sin %y : f32
  %re = arith.mulf %e, %c : f32
  %im = arith.mulf %e, %s : f32
  %0 = complex.create %re, %im : !z
  return %0 : !z
}

// `expm1` must be accurate near zero.
// judge: @expm1 @exp_minus_one -> wrong-value
func.func @expm1(%z: !z) -> !z {
  %0 = complex.expm1 %z : !z
  return %0 : !z
}
func.func @exp_minus_one(%z: !z) -> !z {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : !z
  %0 = complex.exp %z : !z
  %1 = complex.sub %0, %one : !z
  return %1 : !z
}

// The textbook product rounds in other places, which is a free choice.
// judge: @square @square_by_parts -> agrees
func.func @square(%z: !z) -> !z {
  %0 = complex.mul %z, %z : !z
  return %0 : !z
}
func.func @square_by_parts(%z: !z) -> !z {
  %x = complex.re %z : !z
  %y = complex.im %z : !z
  %xx = arith.mulf %x, %x : f32
  %yy = arith.mulf %y, %y : f32
  %xy = arith.mulf %x, %y : f32
  %re = arith.subf %xx, %yy : f32
  %im = arith.addf %xy, %xy : f32
  %0 = complex.create %re, %im : !z
  return %0 : !z
}

// An infinite part makes both parts poison under `ninf`, so a part that is poison must do no less.
// judge: @poison_part @infinite_part -> agrees
func.func @poison_part(%x: f32) -> (f32, complex<f32>) {
  %part = ub.poison : f32
  %z = complex.create %x, %part : complex<f32>
  %0 = complex.sub %z, %z fastmath<ninf> : complex<f32>
  return %x, %0 : f32, complex<f32>
}
func.func @infinite_part(%x: f32) -> (f32, complex<f32>) {
  %part = arith.constant 0x7F800000 : f32
  %z = complex.create %x, %part : complex<f32>
  %0 = complex.sub %z, %z fastmath<ninf> : complex<f32>
  return %x, %0 : f32, complex<f32>
}
