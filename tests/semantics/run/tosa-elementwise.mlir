!b = tensor<4xi1>
!i8 = tensor<4xi8>
!i32 = tensor<2xi32>
!f = tensor<2xf32>
!byte = tensor<1xi8>

// run: @broadcast([[1], [2]], [[10, 20, 30]]) -> [[11, 21, 31], [12, 22, 32]], [[-9, -19, -29], [-8, -18, -28]]
// run: @broadcast([[1, 2]], [[10, 20, 30]]) -> ub
// run: @broadcast([[2147483647]], [[1]]) -> ub
// run-after: @broadcast([[2147483647]], [[1]]) -> poison, [[2147483646]]
func.func @broadcast(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>) -> (tensor<?x?xi32>, tensor<?x?xi32>) {
  %0 = tosa.add %a, %b : (tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
  %1 = tosa.sub %a, %b : (tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
  return %0, %1 : tensor<?x?xi32>, tensor<?x?xi32>
}

// A plain product wraps. A shifted one rounds ties up, and must fit.
// run: @multiply([65536, -3], [65537, 5], [0]) -> [65536, -15]
// run: @multiply([3, -3], [5, 5], [1]) -> [8, -7]
// run: @multiply([65536, 0], [65536, 0], [1]) -> ub
func.func @multiply(%a: !i32, %b: !i32, %shift: !byte) -> !i32 {
  %0 = tosa.mul %a, %b, %shift : (!i32, !i32, !byte) -> !i32
  return %0 : !i32
}

// run: @divide([7, -7], [2, 2]) -> [3, -3], [7, 7], [29, 0]
// run: @divide([7, -7], [2, 0]) -> ub
// run: @divide([-2147483648, 1], [1, 1]) -> ub
func.func @divide(%a: !i32, %b: !i32) -> (!i32, !i32, !i32) {
  %0 = tosa.intdiv %a, %b : (!i32, !i32) -> !i32
  %1 = tosa.abs %a : (!i32) -> !i32
  %2 = tosa.clz %a : (!i32) -> !i32
  return %0, %1, %2 : !i32, !i32, !i32
}

// run: @negate([1, -128, 127, 0]) -> [12, 127, -114, 13]
func.func @negate(%a: !i8) -> !i8 {
  %from = "tosa.const"() {values = dense<3> : !byte} : () -> !byte
  %to = "tosa.const"() {values = dense<10> : !byte} : () -> !byte
  %0 = tosa.negate %a, %from, %to : (!i8, !byte, !byte) -> !i8
  return %0 : !i8
}

// run: @bits([12, -1, 0, 5], [10, 1, 0, 5]) -> [8, 1, 0, 5], [14, -1, 0, 5], [6, -2, 0, 0], [-13, 0, -1, -6]
func.func @bits(%a: !i8, %b: !i8) -> (!i8, !i8, !i8, !i8) {
  %0 = tosa.bitwise_and %a, %b : (!i8, !i8) -> !i8
  %1 = tosa.bitwise_or %a, %b : (!i8, !i8) -> !i8
  %2 = tosa.bitwise_xor %a, %b : (!i8, !i8) -> !i8
  %3 = tosa.bitwise_not %a : (!i8) -> !i8
  return %0, %1, %2, %3 : !i8, !i8, !i8, !i8
}

// run: @shifts([-5, 127, 6, -128], [1, 1, 2, 7]) -> [-10, -2, 24, 0], [125, 63, 1, 1], [-3, 63, 1, -1], [-2, 64, 2, -1]
// run: @shifts([1, 1, 1, 1], [0, 0, 0, 8]) -> ub
func.func @shifts(%a: !i8, %b: !i8) -> (!i8, !i8, !i8, !i8) {
  %0 = tosa.logical_left_shift %a, %b : (!i8, !i8) -> !i8
  %1 = tosa.logical_right_shift %a, %b : (!i8, !i8) -> !i8
  %2 = tosa.arithmetic_right_shift %a, %b {round = false} : (!i8, !i8) -> !i8
  %3 = tosa.arithmetic_right_shift %a, %b {round = true} : (!i8, !i8) -> !i8
  return %0, %1, %2, %3 : !i8, !i8, !i8, !i8
}

// run: @logic([0, 0, 1, 1], [0, 1, 0, 1]) -> [0, 0, 0, 1], [0, 1, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0]
func.func @logic(%a: !b, %b: !b) -> (!b, !b, !b, !b) {
  %0 = tosa.logical_and %a, %b : (!b, !b) -> !b
  %1 = tosa.logical_or %a, %b : (!b, !b) -> !b
  %2 = tosa.logical_xor %a, %b : (!b, !b) -> !b
  %3 = tosa.logical_not %a : (!b) -> !b
  return %0, %1, %2, %3 : !b, !b, !b, !b
}

// run: @compare([nan, 0.0, 2.0, 1.0], [nan, -0.0, 1.0, 2.0]) -> [0, 1, 0, 0], [0, 0, 1, 0], [0, 1, 1, 0], [nan, -0.0, 2.0, 2.0]
func.func @compare(%a: tensor<4xf32>, %b: tensor<4xf32>) -> (!b, !b, !b, tensor<4xf32>) {
  %0 = tosa.equal %a, %b : (tensor<4xf32>, tensor<4xf32>) -> !b
  %1 = tosa.greater %a, %b : (tensor<4xf32>, tensor<4xf32>) -> !b
  %2 = tosa.greater_equal %a, %b : (tensor<4xf32>, tensor<4xf32>) -> !b
  %3 = tosa.select %1, %a, %b : (!b, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %0, %1, %2, %3 : !b, !b, !b, tensor<4xf32>
}

// run: @nans([nan, 9.0], [2.0, 3.0]) -> [nan, 9.0], [2.0, 3.0], [nan, 6.0], [1.0, 6.0]
func.func @nans(%a: !f, %b: !f) -> (!f, !f, !f, !f) {
  %0 = tosa.maximum %a, %b : (!f, !f) -> !f
  %1 = tosa.minimum %a, %b {nan_mode = IGNORE} : (!f, !f) -> !f
  %2 = tosa.clamp %a {min_val = 1.0 : f32, max_val = 6.0 : f32} : (!f) -> !f
  %3 = tosa.clamp %a {min_val = 1.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE} : (!f) -> !f
  return %0, %1, %2, %3 : !f, !f, !f, !f
}

// not-native: @unsigned its tensors cannot be bufferized
// run: @unsigned([200, 3], [100, 250]) -> [200, 250], [150, 10], [200, 3]
func.func @unsigned(%a: tensor<2xui8>, %b: tensor<2xui8>) -> (tensor<2xui8>, tensor<2xui8>, !i32) {
  %0 = tosa.maximum %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  %1 = tosa.clamp %a {min_val = 10 : ui8, max_val = 150 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  %2 = tosa.cast %a : (tensor<2xui8>) -> !i32
  return %0, %1, %2 : tensor<2xui8>, tensor<2xui8>, !i32
}

// not-native: @quantized the lowering does not take its type
// run: @quantized([-100, 100]) -> [-5, 7]
!q = tensor<2x!quant.uniform<i8:f32, 0.5:-3>>
func.func @quantized(%a: !q) -> !q {
  %0 = tosa.clamp %a {min_val = -5 : i8, max_val = 7 : i8} : (!q) -> !q
  return %0 : !q
}

// run: @whole([-1.5, 4.0]) -> [-1.0, 4.0], [-2.0, 4.0], [-0.6666667, 0.25], [nan, 0.5]
func.func @whole(%a: !f) -> (!f, !f, !f, !f) {
  %0 = tosa.ceil %a : (!f) -> !f
  %1 = tosa.floor %a : (!f) -> !f
  %2 = tosa.reciprocal %a : (!f) -> !f
  %3 = tosa.rsqrt %a : (!f) -> !f
  return %0, %1, %2, %3 : !f, !f, !f, !f
}

// run: @functions([0.0, 1.0]) -> [1.0, 2.7182817], [-inf, 0.0], [0.5, 0.7310586], [0.0, 0.7615942], [0.0, 0.8427008], [0.0, 0.84147096], [1.0, 0.5403023]
func.func @functions(%a: !f) -> (!f, !f, !f, !f, !f, !f, !f) {
  %0 = tosa.exp %a : (!f) -> !f
  %1 = tosa.log %a : (!f) -> !f
  %2 = tosa.sigmoid %a : (!f) -> !f
  %3 = tosa.tanh %a : (!f) -> !f
  %4 = tosa.erf %a : (!f) -> !f
  %5 = tosa.sin %a : (!f) -> !f
  %6 = tosa.cos %a : (!f) -> !f
  return %0, %1, %2, %3, %4, %5, %6 : !f, !f, !f, !f, !f, !f, !f
}

// run: @power([2.0, -2.0], [3.0, 2.0]) -> [8.0, poison]
// run-after: @power([2.0, -2.0], [3.0, 2.0]) -> [8.0, 4.0]
func.func @power(%a: !f, %b: !f) -> !f {
  %0 = tosa.pow %a, %b : (!f, !f) -> !f
  return %0 : !f
}

// run: @casts([2.5, -3.5, 300.0, nan]) -> [2, -4, 127, poison], [1, 1, 1, 1], [1, 1, 1, 1], [2.5, -3.5, 300.0, nan]
// run: @casts([0.0, -0.0, -inf, 1e9]) -> [0, 0, -128, 127], [0, 0, 1, 1], [0, 0, 1, 1], [0.0, -0.0, -inf, inf]
func.func @casts(%a: tensor<4xf32>) -> (!i8, !b, !i8, tensor<4xf16>) {
  %0 = tosa.cast %a : (tensor<4xf32>) -> !i8
  %1 = tosa.cast %a : (tensor<4xf32>) -> !b
  %2 = tosa.cast %1 : (!b) -> !i8
  %3 = tosa.cast %a : (tensor<4xf32>) -> tensor<4xf16>
  return %0, %1, %2, %3 : !i8, !b, !i8, tensor<4xf16>
}

// run: @narrowing([256, -129]) -> [0, 127], [1, 1], [256.0, -129.0]
func.func @narrowing(%a: !i32) -> (tensor<2xi8>, tensor<2xi1>, !f) {
  %0 = tosa.cast %a : (!i32) -> tensor<2xi8>
  %1 = tosa.cast %a : (!i32) -> tensor<2xi1>
  %2 = tosa.cast %a : (!i32) -> !f
  return %0, %1, %2 : tensor<2xi8>, tensor<2xi1>, !f
}

// The channels are scaled by 1/2 and 1/4. Rounding twice turns 5/4 into 3/2, and that into 2.
// run: @rescale([[5, 5], [-5, 1000]]) -> [[13, 12], [8, 127]]
// run: @rescale([[1073741824, 0], [0, 0]]) -> ub
func.func @rescale(%a: tensor<2x2xi32>) -> tensor<2x2xi8> {
  %multiplier = "tosa.const"() {values = dense<1073741824> : !i32} : () -> !i32
  %shift = "tosa.const"() {values = dense<[31, 32]> : tensor<2xi8>} : () -> tensor<2xi8>
  %from = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %to = "tosa.const"() {values = dense<10> : !byte} : () -> !byte
  %0 = tosa.rescale %a, %multiplier, %shift, %from, %to
    {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false}
    : (tensor<2x2xi32>, !i32, tensor<2xi8>, tensor<1xi32>, !byte) -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// The flag makes the zero point unsigned too.
// run: @rescale_unsigned([0, -1, -128, 127]) -> [-128, 127, 0, -1]
func.func @rescale_unsigned(%a: !i8) -> !i8 {
  %multiplier = "tosa.const"() {values = dense<16384> : tensor<1xi16>} : () -> tensor<1xi16>
  %shift = "tosa.const"() {values = dense<14> : !byte} : () -> !byte
  %from = "tosa.const"() {values = dense<-128> : !byte} : () -> !byte
  %to = "tosa.const"() {values = dense<0> : !byte} : () -> !byte
  %0 = tosa.rescale %a, %multiplier, %shift, %from, %to
    {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false}
    : (!i8, tensor<1xi16>, !byte, !byte, !byte) -> !i8
  return %0 : !i8
}

// run: @apply_scale(5, 1073741824, 32) -> 1
// run: @apply_scale(3, -5, 1) -> ub
// run-after: @apply_scale(3, -5, 1) -> -7
func.func @apply_scale(%a: i32, %multiplier: i32, %shift: i8) -> i32 {
  %0 = tosa.apply_scale %a, %multiplier, %shift {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
  return %0 : i32
}

// Entry i of each table is 3 * i.
// run: @tables([-128, -127, 0, 127], [-32768, -32575]) -> [0, 3, -128, -3], [0, 579]
func.func @tables(%a: !i8, %b: tensor<2xi16>) -> (!i8, !i32) {
  %wide = tensor.generate {
  ^bb0(%i: index):
    %three = arith.constant 3 : i16
    %n = arith.index_cast %i : index to i16
    %entry = arith.muli %n, %three : i16
    tensor.yield %entry : i16
  } : tensor<513xi16>
  %half = tensor.extract_slice %wide[0] [256] [1] : tensor<513xi16> to tensor<256xi16>
  %narrow = tosa.cast %half : (tensor<256xi16>) -> tensor<256xi8>
  %0 = tosa.table %a, %narrow : (!i8, tensor<256xi8>) -> !i8
  %1 = tosa.table %b, %wide : (tensor<2xi16>, tensor<513xi16>) -> !i32
  return %0, %1 : !i8, !i32
}
