// A map does not read its destination, so an empty tensor serves as well.
// PIPELINE: linalg-map-drop-destination

// -----

// The empty tensor has the destination's sizes.
// CHECK: %dim = tensor.dim %arg1, %c1
// CHECK: %0 = tensor.empty(%dim)
// CHECK: outs(%0
// FAULTS: map-size-position
func.func @f(%a: tensor<2x?xi32>, %out: tensor<2x?xi32>) -> tensor<2x?xi32> {
  %r = linalg.map ins(%a : tensor<2x?xi32>) outs(%out : tensor<2x?xi32>)
    (%x: i32, %o: i32) {
      %d = arith.muli %x, %x : i32
      linalg.yield %d : i32
    }
  return %r : tensor<2x?xi32>
}

// -----

// A memref destination is the result.
// UNCHANGED
func.func @f(%a: memref<3xi32>, %out: memref<3xi32>) {
  linalg.map ins(%a : memref<3xi32>) outs(%out : memref<3xi32>)
    (%x: i32, %o: i32) {
      %d = arith.muli %x, %x : i32
      linalg.yield %d : i32
    }
  return
}

// -----

// A body that reads the destination.
// REJECTED: must not read its destination
// FAULTS: map-reads-destination map-first-operand-only
func.func @f(%a: tensor<3xi32>, %out: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.map ins(%a : tensor<3xi32>) outs(%out : tensor<3xi32>)
    (%x: i32, %o: i32) {
      %d = arith.subi %x, %o : i32
      linalg.yield %d : i32
    }
  return %r : tensor<3xi32>
}
