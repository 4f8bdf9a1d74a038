// A tensor that became a memref has the same contents and any layout, and may be overwritten.
// judge: @on_tensor @on_buffer -> agrees
// judge: @on_tensor @ignoring_layout -> wrong-value
func.func @on_tensor(%t: tensor<?xi8>, %i: index) -> i8 {
  %0 = tensor.extract %t[%i] : tensor<?xi8>
  return %0 : i8
}
func.func @on_buffer(%t: memref<?xi8, strided<[?], offset: ?>>, %i: index) -> i8 {
  %0 = memref.load %t[%i] : memref<?xi8, strided<[?], offset: ?>>
  %zero = arith.constant 0 : i8
  memref.store %zero, %t[%i] : memref<?xi8, strided<[?], offset: ?>>
  return %0 : i8
}
func.func @ignoring_layout(%t: memref<?xi8, strided<[?], offset: ?>>, %i: index) -> i8 {
  %c0 = arith.constant 0 : index
  %n = memref.dim %t, %c0 : memref<?xi8, strided<[?], offset: ?>>
  %dense = memref.reinterpret_cast %t to offset: [0], sizes: [%n], strides: [1] : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8>
  %0 = memref.load %dense[%i] : memref<?xi8>
  return %0 : i8
}

// What a memref argument holds at the end is an output.
// judge: @store @no_store -> wrong-value
func.func @store(%m: memref<i8>, %x: i8) {
  memref.store %x, %m[] : memref<i8>
  return
}
func.func @no_store(%m: memref<i8>, %x: i8) {
  %unused = memref.load %m[] : memref<i8>
  return
}

// Bufferization drops a cast of a result, and so may change which of its sizes are static.
// judge: @cast_result @uncast_buffer -> agrees
// judge: @cast_result @shorter_buffer -> wrong-value
func.func @cast_result(%t: tensor<2xi8>) -> tensor<?xi8> {
  %0 = tensor.cast %t : tensor<2xi8> to tensor<?xi8>
  return %0 : tensor<?xi8>
}
func.func @uncast_buffer(%t: memref<2xi8>) -> memref<2xi8> {
  return %t : memref<2xi8>
}
func.func @shorter_buffer(%t: memref<2xi8>) -> memref<1xi8, strided<[1]>> {
  %0 = memref.subview %t[0] [1] [1] : memref<2xi8> to memref<1xi8, strided<[1]>>
  return %0 : memref<1xi8, strided<[1]>>
}

// The verifier lets an empty mask yield another type than its result has. Such a program means nothing.
// judge: @first_lane @mistyped_mask -> inconclusive: the pass changed vector.mask (unknown form of vector.mask)
func.func @mistyped_mask(%a: vector<2xi8>, %mask: vector<2xi1>) -> i8 {
  %0 = vector.mask %mask { vector.yield %a : vector<2xi8> } : vector<2xi1> -> vector<1xi8>
  %1 = vector.extract %0[0] : i8 from vector<1xi8>
  return %1 : i8
}
func.func @first_lane(%a: vector<2xi8>, %mask: vector<2xi1>) -> i8 {
  %0 = vector.extract %a[0] : i8 from vector<2xi8>
  return %0 : i8
}

// A result that became an out-parameter is what that holds afterwards.
// judge: @returns_buffer @fills_parameter -> agrees
// judge: @returns_buffer @forgets_parameter -> wrong-value
func.func @returns_buffer(%x: i8) -> (memref<i8>, i8) {
  %m = memref.alloc() : memref<i8>
  memref.store %x, %m[] : memref<i8>
  return %m, %x : memref<i8>, i8
}
func.func @fills_parameter(%x: i8, %out: memref<i8>) -> i8 {
  memref.store %x, %out[] : memref<i8>
  return %x : i8
}
func.func @forgets_parameter(%x: i8, %out: memref<i8>) -> i8 {
  return %x : i8
}

// A wide integer that is split has its low half first.
// judge: @shift_wide @move_low_half -> agrees
// judge: @shift_wide @move_high_half -> wrong-value
func.func @shift_wide(%m: memref<1xi64>) -> i64 {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : i64
  %x = memref.load %m[%c0] : memref<1xi64>
  %0 = arith.shli %x, %c32 : i64
  return %0 : i64
}
func.func @move_low_half(%m: memref<1xvector<2xi32>>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant dense<0> : vector<2xi32>
  %x = memref.load %m[%c0] : memref<1xvector<2xi32>>
  %0 = vector.shuffle %zero, %x [0, 2] : vector<2xi32>, vector<2xi32>
  return %0 : vector<2xi32>
}
func.func @move_high_half(%m: memref<1xvector<2xi32>>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant dense<0> : vector<2xi32>
  %x = memref.load %m[%c0] : memref<1xvector<2xi32>>
  %0 = vector.shuffle %zero, %x [3, 0] : vector<2xi32>, vector<2xi32>
  return %0 : vector<2xi32>
}

// Narrow elements that are packed into bytes start in the low bits.
// judge: @third_nibble @low_of_second_byte -> agrees
// judge: @third_nibble @low_of_first_byte -> wrong-value
func.func @third_nibble(%m: memref<3x1xi4>) -> i4 {
  %0 = affine.load %m[2, 0] : memref<3x1xi4>
  return %0 : i4
}
func.func @low_of_second_byte(%m: memref<2xi8>) -> i4 {
  %0 = affine.load %m[1] : memref<2xi8>
  %1 = arith.trunci %0 : i8 to i4
  return %1 : i4
}
func.func @low_of_first_byte(%m: memref<2xi8>) -> i4 {
  %0 = affine.load %m[0] : memref<2xi8>
  %1 = arith.trunci %0 : i8 to i4
  return %1 : i4
}

// Dimensions of size one may go. Any other change of a shape could be a transposition.
// judge: @square_column @square_row -> agrees
// judge: @square_column @double_row -> wrong-value
// judge: @wide @tall -> inconclusive: the signature changed
func.func @square_column(%t: tensor<?x1xi8>) -> tensor<?x1xi8> {
  %0 = arith.muli %t, %t : tensor<?x1xi8>
  return %0 : tensor<?x1xi8>
}
func.func @square_row(%t: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.muli %t, %t : tensor<?xi8>
  return %0 : tensor<?xi8>
}
func.func @double_row(%t: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.addi %t, %t : tensor<?xi8>
  return %0 : tensor<?xi8>
}
func.func @wide(%t: tensor<2x3xi8>) -> tensor<2x3xi8> {
  return %t : tensor<2x3xi8>
}
func.func @tall(%t: tensor<3x2xi8>) -> tensor<3x2xi8> {
  return %t : tensor<3x2xi8>
}

// Unused arguments may go, as long as it is clear which.
// judge: @with_unused @difference -> agrees
// judge: @with_unused @reversed_difference -> wrong-value
// judge: @with_unused @one_of_two_unused -> inconclusive: the signature changed
func.func @with_unused(%unused: i8, %a: i8, %b: i8, %dead: i8) -> i8 {
  %0 = arith.subi %a, %b : i8
  %1 = arith.muli %dead, %dead : i8
  return %0 : i8
}
func.func @difference(%a: i8, %b: i8) -> i8 {
  %0 = arith.subi %a, %b : i8
  return %0 : i8
}
func.func @reversed_difference(%a: i8, %b: i8) -> i8 {
  %0 = arith.subi %b, %a : i8
  return %0 : i8
}
func.func @one_of_two_unused(%a: i8, %b: i8, %dead: i8) -> i8 {
  %0 = arith.subi %a, %b : i8
  return %0 : i8
}

// A wide integer in a struct counts by its value, whatever else the run has computed before it.
// judge: @wide_field @wide_field_later -> agrees
// judge: @wide_field @other_wide_field -> wrong-value
func.func @wide_field(%x: i128) -> !llvm.struct<(i128)> {
  %empty = llvm.mlir.poison : !llvm.struct<(i128)>
  %sum = llvm.add %x, %x : i128
  %0 = llvm.insertvalue %sum, %empty[0] : !llvm.struct<(i128)>
  return %0 : !llvm.struct<(i128)>
}
func.func @wide_field_later(%x: i128) -> !llvm.struct<(i128)> {
  %empty = llvm.mlir.poison : !llvm.struct<(i128)>
  %unused = llvm.mul %x, %x : i128
  %sum = llvm.add %x, %x : i128
  %0 = llvm.insertvalue %sum, %empty[0] : !llvm.struct<(i128)>
  return %0 : !llvm.struct<(i128)>
}
func.func @other_wide_field(%x: i128) -> !llvm.struct<(i128)> {
  %empty = llvm.mlir.poison : !llvm.struct<(i128)>
  %product = llvm.mul %x, %x : i128
  %0 = llvm.insertvalue %product, %empty[0] : !llvm.struct<(i128)>
  return %0 : !llvm.struct<(i128)>
}

// A lowering may fill the descriptor of an unranked memref after it has cast it, but it must fill it.
// judge: @same_unranked @descriptor_never_filled -> more-poison
func.func @same_unranked(%m: memref<*xi8>) -> memref<*xi8> {
  return %m : memref<*xi8>
}
func.func @descriptor_never_filled(%m: memref<*xi8>) -> memref<*xi8> {
  %old = builtin.unrealized_conversion_cast %m : memref<*xi8> to !llvm.struct<(i64, ptr)>
  %bytes = llvm.mlir.constant(256 : i64) : i64
  %room = llvm.alloca %bytes x i8 : (i64) -> !llvm.ptr
  %new = llvm.insertvalue %room, %old[1] : !llvm.struct<(i64, ptr)>
  %0 = builtin.unrealized_conversion_cast %new : !llvm.struct<(i64, ptr)> to memref<*xi8>
  return %0 : memref<*xi8>
}
