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
// judge: @first_lane @mistyped_mask -> inconclusive: unknown form of vector.mask
func.func @mistyped_mask(%a: vector<2xi8>, %mask: vector<2xi1>) -> i8 {
  %0 = vector.mask %mask { vector.yield %a : vector<2xi8> } : vector<2xi1> -> vector<1xi8>
  %1 = vector.extract %0[0] : i8 from vector<1xi8>
  return %1 : i8
}
func.func @first_lane(%a: vector<2xi8>, %mask: vector<2xi1>) -> i8 {
  %0 = vector.extract %a[0] : i8 from vector<2xi8>
  return %0 : i8
}
