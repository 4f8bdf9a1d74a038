!byte = tensor<1xi8>
!one = tensor<1xf32>
!image = tensor<1x2x2x1xf32>

// Padding stands for the zero point, and so adds nothing.
// run: @conv2d([[[[2], [3], [4]]]], [[[[3], [12]]], [[[2], [1]]]], [100, 200]) -> [[[[120, 198], [102, 200]]]]
// run: @conv2d([[[[2], [3], [4]]]], [[[[3], [12]]], [[[2], [1]]]], [2147483647, 0]) -> ub
func.func @conv2d(%x: tensor<1x1x3x1xi8>, %w: tensor<2x1x2x1xi8>, %bias: tensor<2xi32>) -> tensor<1x1x2x2xi32> {
  %x0 = "tosa.const"() {values = dense<1> : !byte} : () -> !byte
  %w0 = "tosa.const"() {values = dense<2> : !byte} : () -> !byte
  %0 = tosa.conv2d %x, %w, %bias, %x0, %w0
    {acc_type = i32, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 1, 2>, dilation = array<i64: 1, 2>}
    : (tensor<1x1x3x1xi8>, tensor<2x1x2x1xi8>, tensor<2xi32>, !byte, !byte) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// The sum is kept in `acc_type`.
// not-native: @conv3d the lowering sums in the type of the result
// run: @conv3d([[[[[60000.0]]], [[[60000.0]]], [[[-60000.0]]]]], 1.0, 0.0) -> 60000.0
func.func @conv3d(%x: tensor<1x3x1x1x1xf16>, %w: tensor<1x3x1x1x1xf16>, %bias: tensor<1xf16>) -> tensor<1x1x1x1x1xf16> {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf16>} : () -> tensor<1xf16>
  %0 = tosa.conv3d %x, %w, %bias, %zero, %zero
    {acc_type = f32, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>, dilation = array<i64: 1, 1, 1>}
    : (tensor<1x3x1x1x1xf16>, tensor<1x3x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1x1xf16>
  return %0 : tensor<1x1x1x1x1xf16>
}

// run: @depthwise([[[[1.0, 10.0], [2.0, 20.0]]]], [[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]], [0.5]) -> [[[[11.5, 14.5, 170.5, 200.5]]]]
func.func @depthwise(%x: tensor<1x1x2x2xf32>, %w: tensor<1x2x2x2xf32>, %bias: !one) -> tensor<1x1x1x4xf32> {
  %zero = "tosa.const"() {values = dense<0.0> : !one} : () -> !one
  %0 = tosa.depthwise_conv2d %x, %w, %bias, %zero, %zero
    {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>}
    : (tensor<1x1x2x2xf32>, tensor<1x2x2x2xf32>, !one, !one, !one) -> tensor<1x1x1x4xf32>
  return %0 : tensor<1x1x1x4xf32>
}

// Without padding, the sums are 1, 2, 13, 20 and 30.
// run: @transposed([[[[1.0], [10.0]]]], [[[[1.0], [2.0], [3.0]]]], [0.5]) -> [[[[2.5], [13.5], [20.5], [30.5], [0.5]]]]
func.func @transposed(%x: tensor<1x1x2x1xf32>, %w: tensor<1x1x3x1xf32>, %bias: !one) -> tensor<1x1x5x1xf32> {
  %zero = "tosa.const"() {values = dense<0.0> : !one} : () -> !one
  %0 = tosa.transpose_conv2d %x, %w, %bias, %zero, %zero
    {acc_type = f32, out_pad = array<i64: 0, 0, -1, 1>, stride = array<i64: 1, 2>}
    : (tensor<1x1x2x1xf32>, tensor<1x1x3x1xf32>, !one, !one, !one) -> tensor<1x1x5x1xf32>
  return %0 : tensor<1x1x5x1xf32>
}

// run: @matmul([[[2, 3]]], [[[1, 2], [3, 4]]]) -> [[[10, 13]]]
func.func @matmul(%a: tensor<1x1x2xi8>, %b: tensor<1x2x2xi8>) -> tensor<1x1x2xi32> {
  %a0 = "tosa.const"() {values = dense<1> : !byte} : () -> !byte
  %b0 = "tosa.const"() {values = dense<-1> : !byte} : () -> !byte
  %0 = tosa.matmul %a, %b, %a0, %b0 : (tensor<1x1x2xi8>, tensor<1x2x2xi8>, !byte, !byte) -> tensor<1x1x2xi32>
  return %0 : tensor<1x1x2xi32>
}

// run: @pools([[[[-1.0], [-2.0]], [[-3.0], [-8.0]]]]) -> [[[[-1.0], [-1.0]], [[-1.0], [-1.0]]]], [[[[-1.0], [-1.5]], [[-2.0], [-3.5]]]]
func.func @pools(%x: !image) -> (!image, !image) {
  %zero = "tosa.const"() {values = dense<0.0> : !one} : () -> !one
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>} : (!image) -> !image
  %1 = tosa.avg_pool2d %x, %zero, %zero
    {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>}
    : (!image, !one, !one) -> !image
  return %0, %1 : !image, !image
}

// A tie is rounded away from zero.
// run: @integer_average([[[[2], [3]], [[0], [-1]]]]) -> [[[[12]], [[8]]]]
func.func @integer_average(%x: tensor<1x2x2x1xi8>) -> tensor<1x2x1x1xi8> {
  %from = "tosa.const"() {values = dense<1> : !byte} : () -> !byte
  %to = "tosa.const"() {values = dense<10> : !byte} : () -> !byte
  %0 = tosa.avg_pool2d %x, %from, %to
    {acc_type = i32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
    : (tensor<1x2x2x1xi8>, !byte, !byte) -> tensor<1x2x1x1xi8>
  return %0 : tensor<1x2x1x1xi8>
}

// The samples fall at -1/4, 1/4, 3/4 and 5/4.
// not-native: @resize the lowering divides a negative position toward zero
// run: @resize([[[[4], [8]]]], [[[[4.0], [8.0]]]]) -> [[[[16], [20], [28], [32]]]], [[[[4], [4], [8], [8]]]], [[[[4.0], [5.0], [7.0], [8.0]]]]
func.func @resize(%x: tensor<1x1x2x1xi8>, %y: tensor<1x1x2x1xf32>) -> (tensor<1x1x4x1xi32>, tensor<1x1x4x1xi8>, tensor<1x1x4x1xf32>) {
  %scale = tosa.const_shape {values = dense<[1, 1, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %offset, %border {mode = BILINEAR}
    : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xi32>
  %1 = tosa.resize %x, %scale, %offset, %border {mode = NEAREST_NEIGHBOR}
    : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xi8>
  %2 = tosa.resize %y, %scale, %offset, %border {mode = BILINEAR}
    : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xf32>
  return %0, %1, %2 : tensor<1x1x4x1xi32>, tensor<1x1x4x1xi8>, tensor<1x1x4x1xf32>
}

!row = tensor<1x1x4xf32>
!half = tensor<1x1x3xf32>

// run: @fourier([[[1.0, 2.0, 3.0, 5.0]]], [[[0.0, 1.0, 0.0, 0.0]]]) -> [[[11.0, -2.0, -3.0]]], [[[0.0, 3.0, 0.0]]], [[[11.0, -3.0, -3.0, -1.0]]], [[[1.0, -3.0, -1.0, 3.0]]]
func.func @fourier(%real: !row, %imaginary: !row) -> (!half, !half, !row, !row) {
  %0, %1 = tosa.rfft2d %real : (!row) -> (!half, !half)
  %2, %3 = tosa.fft2d %real, %imaginary {inverse = true} : (!row, !row) -> (!row, !row)
  return %0, %1, %2, %3 : !half, !half, !row, !row
}
