// Freeing a tensor has one meaning only where no other value can share its buffer.
// judge: @identity @frees_its_own -> agrees
// judge: @frees_argument @identity -> inconclusive: the pass changed bufferization.dealloc_tensor (unknown form of bufferization.dealloc_tensor)
// judge: @frees_destination @identity -> inconclusive: the pass changed bufferization.dealloc_tensor (unknown form of bufferization.dealloc_tensor)
func.func @identity(%t: tensor<2xi8>) -> tensor<2xi8> {
  return %t : tensor<2xi8>
}

func.func @frees_its_own(%t: tensor<2xi8>) -> tensor<2xi8> {
  %0 = bufferization.alloc_tensor() copy(%t) : tensor<2xi8>
  %1 = bufferization.alloc_tensor() copy(%0) : tensor<2xi8>
  bufferization.dealloc_tensor %0 : tensor<2xi8>
  return %1 : tensor<2xi8>
}

func.func @frees_argument(%t: tensor<2xi8>) -> tensor<2xi8> {
  %0 = bufferization.alloc_tensor() copy(%t) : tensor<2xi8>
  bufferization.dealloc_tensor %t : tensor<2xi8>
  return %0 : tensor<2xi8>
}

func.func @frees_destination(%t: tensor<2xi8>) -> tensor<2xi8> {
  %0 = bufferization.alloc_tensor() : tensor<2xi8>
  %1 = bufferization.materialize_in_destination %t in %0 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  bufferization.dealloc_tensor %0 : tensor<2xi8>
  return %1 : tensor<2xi8>
}
