// run: @tensors([1, 2]) -> [1, 2], [1, 2]
func.func @tensors(%t: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>) {
  %0 = bufferization.alloc_tensor() copy(%t) : tensor<2xi8>
  %empty = bufferization.alloc_tensor() : tensor<2xi8>
  %1 = bufferization.materialize_in_destination %t in %empty : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  %unused = bufferization.alloc_tensor() : tensor<2xi8>
  bufferization.dealloc_tensor %unused : tensor<2xi8>
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}

// run: @conversions([1, 2], [3, 4], [0, 0]) -> [1, 2], [3, 4], [3, 4]
func.func @conversions(%t: tensor<2xi8>, %from: memref<2xi8>, %to: memref<2xi8>) -> memref<2xi8> {
  %0 = bufferization.to_buffer %t read_only : tensor<2xi8> to memref<2xi8>
  %1 = bufferization.clone %0 : memref<2xi8> to memref<2xi8>
  %2 = bufferization.to_tensor %from restrict : memref<2xi8> to tensor<2xi8>
  bufferization.materialize_in_destination %2 in writable %to : (tensor<2xi8>, memref<2xi8>) -> ()
  return %1 : memref<2xi8>
}

// The insertion may happen in the very buffer that `to_buffer` gave.
// run: @overwritten([1], 2) -> ub
// run-after: @overwritten([1], 2) -> 1, [2]
func.func @overwritten(%t: tensor<1xi8>, %x: i8) -> (i8, tensor<1xi8>) {
  %zero = arith.constant 0 : index
  %m = bufferization.to_buffer %t read_only : tensor<1xi8> to memref<1xi8>
  %new = tensor.insert %x into %t[%zero] : tensor<1xi8>
  %old = memref.load %m[%zero] : memref<1xi8>
  return %old, %new : i8, tensor<1xi8>
}

// The tensor may live in the buffer that it was made from.
// run: @written_under_tensor([1], 2) -> ub
// run-after: @written_under_tensor([1], 2) -> [1], [2]
func.func @written_under_tensor(%m: memref<1xi8>, %x: i8) -> tensor<1xi8> {
  %zero = arith.constant 0 : index
  %t = bufferization.to_tensor %m restrict : memref<1xi8> to tensor<1xi8>
  memref.store %x, %m[%zero] : memref<1xi8>
  return %t : tensor<1xi8>
}

// run: @freed_under_tensor(2) -> ub
// run-after: @freed_under_tensor(2) -> [2]
func.func @freed_under_tensor(%x: i8) -> tensor<1xi8> {
  %zero = arith.constant 0 : index
  %m = memref.alloc() : memref<1xi8>
  memref.store %x, %m[%zero] : memref<1xi8>
  %t = bufferization.to_tensor %m restrict : memref<1xi8> to tensor<1xi8>
  memref.dealloc %m : memref<1xi8>
  return %t : tensor<1xi8>
}

// A retained buffer is not freed, and its result says whether it was owned.
// run: @dealloc(true, true, 5) -> true, 5
// run: @dealloc(false, true, 5) -> false, 5
// run: @dealloc(false, false, 5) -> false, 5
// run: @dealloc(true, false, 5) -> ub
func.func @dealloc(%owned: i1, %retain: i1, %x: i8) -> (i1, i8) {
  %m = memref.alloc() : memref<i8>
  %other = memref.alloc() : memref<i8>
  memref.store %x, %m[] : memref<i8>
  %kept = arith.select %retain, %m, %other : memref<i8>
  %0 = bufferization.dealloc (%m : memref<i8>) if (%owned) retain (%kept : memref<i8>)
  %1 = memref.load %m[] : memref<i8>
  return %0, %1 : i1, i8
}
