!matrix = tensor<2x3xi32>
!column = tensor<2x1xi32>
!int = tensor<i32>
!two = !tosa.shape<2>

// run: @reductions([[1, -5, 3], [4, 6, 6]]) -> [[-1], [16]], [[-15], [144]], [[3], [6]], [[-5], [4]], [2, 1]
// run: @reductions([[2147483647, 1, -1], [0, 0, 0]]) -> ub
func.func @reductions(%x: !matrix) -> (!column, !column, !column, !column, tensor<2xi32>) {
  %0 = tosa.reduce_sum %x {axis = 1 : i32} : (!matrix) -> !column
  %1 = tosa.reduce_product %x {axis = 1 : i32} : (!matrix) -> !column
  %2 = tosa.reduce_max %x {axis = 1 : i32} : (!matrix) -> !column
  %3 = tosa.reduce_min %x {axis = 1 : i32} : (!matrix) -> !column
  %4 = tosa.argmax %x {axis = 1 : i32} : (!matrix) -> tensor<2xi32>
  return %0, %1, %2, %3, %4 : !column, !column, !column, !column, tensor<2xi32>
}

// run: @booleans([[1, 0, 0], [1, 1, 0]]) -> [[1, 0, 0]], [[1, 1, 0]]
func.func @booleans(%x: tensor<2x3xi1>) -> (tensor<1x3xi1>, tensor<1x3xi1>) {
  %0 = tosa.reduce_all %x {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  %1 = tosa.reduce_any %x {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  return %0, %1 : tensor<1x3xi1>, tensor<1x3xi1>
}

// not-native: @extremes the lowering starts from the lowest finite number
// run: @extremes([1.0, nan, 2.0]) -> [nan], [2.0], 1, 2
// run: @extremes([nan, nan, nan]) -> [nan], [nan], 0, 0
// run: @extremes([-inf, -inf, -inf]) -> [-inf], [-inf], 0, 0
func.func @extremes(%x: tensor<3xf32>) -> (tensor<1xf32>, tensor<1xf32>, !int, !int) {
  %0 = tosa.reduce_max %x {axis = 0 : i32} : (tensor<3xf32>) -> tensor<1xf32>
  %1 = tosa.reduce_max %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<3xf32>) -> tensor<1xf32>
  %2 = tosa.argmax %x {axis = 0 : i32} : (tensor<3xf32>) -> !int
  %3 = tosa.argmax %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<3xf32>) -> !int
  return %0, %1, %2, %3 : tensor<1xf32>, tensor<1xf32>, !int, !int
}

// run: @sum_in_f32([256.0, 1.0, 1.0]) -> [258.0]
func.func @sum_in_f32(%x: tensor<3xbf16>) -> tensor<1xbf16> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<3xbf16>) -> tensor<1xbf16>
  return %0 : tensor<1xbf16>
}

// run: @rearrange([[1, 2, 3], [4, 5, 6]]) -> [[1, 4], [2, 5], [3, 6]], [[3, 2, 1], [6, 5, 4]], [[1, 2], [3, 4], [5, 6]], [[5, 6]]
func.func @rearrange(%x: !matrix) -> (tensor<3x2xi32>, !matrix, tensor<3x2xi32>, tensor<1x2xi32>) {
  %rest = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !two
  %ones = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !two
  %same = tosa.identity %x : (!matrix) -> !matrix
  %0 = tosa.transpose %same {perms = array<i32: 1, 0>} : (!matrix) -> tensor<3x2xi32>
  %1 = tosa.reverse %x {axis = 1 : i32} : (!matrix) -> !matrix
  %2 = tosa.reshape %x, %rest : (!matrix, !two) -> tensor<3x2xi32>
  %size = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !two
  %3 = tosa.slice %x, %ones, %size : (!matrix, !two, !two) -> tensor<1x2xi32>
  return %0, %1, %2, %3 : tensor<3x2xi32>, !matrix, tensor<3x2xi32>, tensor<1x2xi32>
}

// run: @grow([1, 2], [9]) -> [9, 1, 2, 9, 9], [1, 2, 1, 2], [1, 2, 9]
func.func @grow(%x: tensor<2xi32>, %y: tensor<1xi32>) -> (tensor<5xi32>, tensor<4xi32>, tensor<3xi32>) {
  %padding = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !two
  %twice = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.pad %x, %padding, %y : (tensor<2xi32>, !two, tensor<1xi32>) -> tensor<5xi32>
  %1 = tosa.tile %x, %twice : (tensor<2xi32>, !tosa.shape<1>) -> tensor<4xi32>
  %2 = tosa.concat %x, %y {axis = 0 : i32} : (tensor<2xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %0, %1, %2 : tensor<5xi32>, tensor<4xi32>, tensor<3xi32>
}

// run: @rows([[[1], [2], [3]]], [[2, 0]], [[[8], [9]]]) -> [[[3], [1]]], [[[9], [2], [8]]]
// run: @rows([[[1], [2], [3]]], [[3, 0]], [[[8], [9]]]) -> ub
// run: @rows([[[1], [2], [3]]], [[1, 1]], [[[8], [9]]]) -> ub
func.func @rows(%x: tensor<1x3x1xi32>, %at: tensor<1x2xi32>, %new: tensor<1x2x1xi32>) -> (tensor<1x2x1xi32>, tensor<1x3x1xi32>) {
  %0 = tosa.gather %x, %at : (tensor<1x3x1xi32>, tensor<1x2xi32>) -> tensor<1x2x1xi32>
  %1 = tosa.scatter %x, %at, %new : (tensor<1x3x1xi32>, tensor<1x2xi32>, tensor<1x2x1xi32>) -> tensor<1x3x1xi32>
  return %0, %1 : tensor<1x2x1xi32>, tensor<1x3x1xi32>
}

// Each shape is shown as the sizes of a tile.
// not-native: @shapes nothing lowers arithmetic on shapes
// run: @shapes([0, 0, 0, 0, 0]) -> [[7, 7, 7], [7, 7, 7]], [[7, 7], [7, 7], [7, 7]], [[7]]
func.func @shapes(%x: tensor<?xi32>) -> (tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?xi32>) {
  %unit = "tosa.const"() {values = dense<7> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
  %one = "tosa.const"() {values = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %c5 = tosa.dim %x {axis = 0 : i32} : (tensor<?xi32>) -> !tosa.shape<1>
  %floor = tosa.div_floor_shape %c5, %c2 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %ceil = tosa.div_ceil_shape %c5, %c2 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %halves = tosa.concat_shape %floor, %ceil : (!tosa.shape<1>, !tosa.shape<1>) -> !two
  %up = tosa.log2_ceil_shape %c5 : (!tosa.shape<1>) -> !tosa.shape<1>
  %down = tosa.log2_floor_shape %c5 : (!tosa.shape<1>) -> !tosa.shape<1>
  %logs = tosa.concat_shape %up, %down : (!tosa.shape<1>, !tosa.shape<1>) -> !two
  %c3 = tosa.slice_shape %halves, %one, %one : (!two, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  %c8 = tosa.exp2_shape %c3 : (!tosa.shape<1>) -> !tosa.shape<1>
  %c10 = tosa.mul_shape %c5, %c2 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %c7 = tosa.add_shape %c5, %c2 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %less = tosa.min_shape %c8, %c10 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %more = tosa.max_shape %c8, %c10 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %difference = tosa.sub_shape %less, %c7 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %rest = tosa.mod_shape %more, %c3 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %ones = tosa.concat_shape %difference, %rest : (!tosa.shape<1>, !tosa.shape<1>) -> !two
  %0 = tosa.tile %unit, %halves : (tensor<1x1xi32>, !two) -> tensor<?x?xi32>
  %1 = tosa.tile %unit, %logs : (tensor<1x1xi32>, !two) -> tensor<?x?xi32>
  %2 = tosa.tile %unit, %ones : (tensor<1x1xi32>, !two) -> tensor<?x?xi32>
  return %0, %1, %2 : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?xi32>
}

// run: @control(true, 3, 20) -> 24
// run: @control(false, 30, 20) -> 20
func.func @control(%c: tensor<i1>, %a: !int, %b: !int) -> !int {
  %start = "tosa.cond_if"(%c, %a, %b) ({
  ^bb0(%x: !int, %y: !int):
    tosa.yield %x : !int
  }, {
  ^bb0(%x: !int, %y: !int):
    tosa.yield %y : !int
  }) : (tensor<i1>, !int, !int) -> !int
  %0 = tosa.while_loop (%x = %start) : (!int) -> !int {
    %is_less = tosa.greater %b, %x : (!int, !int) -> tensor<i1>
    tosa.yield %is_less : tensor<i1>
  } do {
  ^bb0(%x: !int):
    %double = tosa.add %x, %x : (!int, !int) -> !int
    tosa.yield %double : !int
  }
  return %0 : !int
}

tosa.variable @state = dense<[1, 2]> : tensor<2xi32>

// not-native: @variable nothing lowers it to memory
// run: @variable([3, 4]) -> [1, 2], [3, 4]
func.func @variable(%x: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = tosa.variable_read @state : tensor<2xi32>
  tosa.variable_write @state, %x : tensor<2xi32>
  %1 = tosa.variable_read @state : tensor<2xi32>
  return %0, %1 : tensor<2xi32>, tensor<2xi32>
}
