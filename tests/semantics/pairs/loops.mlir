// A reduction may sum in any order, but the same terms. A loop has one order.
// judge: @forward @backward -> wrong-value
// judge: @forward @backward reorders-loop-sums -> disputed: reordered-loop-sum
// judge: @forward @backward reassociates -> agrees
// judge: @reduce @backward -> agrees
// judge: @forward @vectorized reorders-loop-sums -> disputed: reordered-loop-sum
// judge: @one_reduction @backward -> agrees
// judge: @forward @short reorders-loop-sums -> wrong-value
// judge: @reduce @short -> wrong-value
// judge: @reduce @in_half_precision -> wrong-value
func.func @forward(%t: tensor<4xf32>, %init: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %init) -> f32 {
    %j = affine.apply affine_map<(i) -> (i)>(%i)
    %x = tensor.extract %t[%j] : tensor<4xf32>
    %new = arith.addf %sum, %x : f32
    scf.yield %new : f32
  }
  return %0 : f32
}
func.func @backward(%t: tensor<4xf32>, %init: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %init) -> f32 {
    %j = affine.apply affine_map<(i) -> (3 - i)>(%i)
    %x = tensor.extract %t[%j] : tensor<4xf32>
    %new = arith.addf %sum, %x : f32
    scf.yield %new : f32
  }
  return %0 : f32
}
func.func @short(%t: tensor<4xf32>, %init: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %init) -> f32 {
    %j = affine.apply affine_map<(i) -> (i)>(%i)
    %x = tensor.extract %t[%j] : tensor<4xf32>
    %new = arith.addf %sum, %x : f32
    scf.yield %new : f32
  }
  return %0 : f32
}
func.func @reduce(%t: tensor<4xf32>, %init: f32) -> f32 {
  %i = tensor.from_elements %init : tensor<f32>
  %r = linalg.reduce { arith.addf } ins(%t : tensor<4xf32>) outs(%i : tensor<f32>) dimensions = [0]
  %0 = tensor.extract %r[] : tensor<f32>
  return %0 : f32
}
func.func @vectorized(%t: tensor<4xf32>, %init: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %t[%c0], %init : tensor<4xf32>, vector<4xf32>
  %s = vector.reduction <add>, %v : vector<4xf32> into f32
  %0 = arith.addf %s, %init : f32
  return %0 : f32
}
func.func @in_half_precision(%t: tensor<4xf32>, %init: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %t[%c0], %init : tensor<4xf32>, vector<4xf32>
  %h = arith.truncf %v : vector<4xf32> to vector<4xf16>
  %w = arith.extf %h : vector<4xf16> to vector<4xf32>
  %0 = vector.reduction <add>, %w, %init : vector<4xf32> into f32
  return %0 : f32
}
func.func @one_reduction(%t: tensor<4xf32>, %init: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %t[%c0], %init : tensor<4xf32>, vector<4xf32>
  %0 = vector.reduction <add>, %v, %init : vector<4xf32> into f32
  return %0 : f32
}

// The same holds for a sum that a loop carries in a vector.
// judge: @lanes_forward @lanes_backward reorders-loop-sums -> disputed: reordered-loop-sum
// judge: @lanes_forward @lanes_short reorders-loop-sums -> wrong-value
func.func @lanes_forward(%t: vector<4x2xf32>, %init: vector<2xf32>) -> vector<2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %init) -> vector<2xf32> {
    %j = affine.apply affine_map<(i) -> (i)>(%i)
    %x = vector.extract %t[%j] : vector<2xf32> from vector<4x2xf32>
    %new = arith.addf %sum, %x : vector<2xf32>
    scf.yield %new : vector<2xf32>
  }
  return %0 : vector<2xf32>
}
func.func @lanes_backward(%t: vector<4x2xf32>, %init: vector<2xf32>) -> vector<2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %init) -> vector<2xf32> {
    %j = affine.apply affine_map<(i) -> (3 - i)>(%i)
    %x = vector.extract %t[%j] : vector<2xf32> from vector<4x2xf32>
    %new = arith.addf %sum, %x : vector<2xf32>
    scf.yield %new : vector<2xf32>
  }
  return %0 : vector<2xf32>
}
func.func @lanes_short(%t: vector<4x2xf32>, %init: vector<2xf32>) -> vector<2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %init) -> vector<2xf32> {
    %j = affine.apply affine_map<(i) -> (i)>(%i)
    %x = vector.extract %t[%j] : vector<2xf32> from vector<4x2xf32>
    %new = arith.addf %sum, %x : vector<2xf32>
    scf.yield %new : vector<2xf32>
  }
  return %0 : vector<2xf32>
}

// A contraction may add its products without rounding them.
// judge: @dot @fused_dot -> agrees
// judge: @dot @dot_without_init -> wrong-value
func.func @dot(%a: tensor<1xf32>, %b: tensor<1xf32>, %c: tensor<f32>) -> f32 {
  %r = linalg.dot ins(%a, %b : tensor<1xf32>, tensor<1xf32>) outs(%c : tensor<f32>) -> tensor<f32>
  %0 = tensor.extract %r[] : tensor<f32>
  return %0 : f32
}
func.func @fused_dot(%a: tensor<1xf32>, %b: tensor<1xf32>, %c: tensor<f32>) -> f32 {
  %c0 = arith.constant 0 : index
  %x = tensor.extract %a[%c0] : tensor<1xf32>
  %y = tensor.extract %b[%c0] : tensor<1xf32>
  %z = tensor.extract %c[] : tensor<f32>
  %0 = math.fma %x, %y, %z : f32
  return %0 : f32
}
func.func @dot_without_init(%a: tensor<1xf32>, %b: tensor<1xf32>, %c: tensor<f32>) -> f32 {
  %c0 = arith.constant 0 : index
  %x = tensor.extract %a[%c0] : tensor<1xf32>
  %y = tensor.extract %b[%c0] : tensor<1xf32>
  %z = tensor.extract %c[] : tensor<f32>
  %0 = arith.mulf %x, %y : f32
  return %0 : f32
}

// A race is a failure after a pass, and UB before it.
// judge: @dependent @racing -> wrong-value
// judge: @racing @dependent -> agrees
// judge: @independent @parallel -> agrees
// judge: @parallel @dependent -> wrong-value
func.func @dependent(%m: memref<6xi8>) {
  affine.for %i = 0 to 3 {
    %x = affine.load %m[%i] : memref<6xi8>
    affine.store %x, %m[%i + 1] : memref<6xi8>
  }
  return
}
func.func @racing(%m: memref<6xi8>) {
  affine.parallel (%i) = (0) to (3) {
    %x = affine.load %m[%i] : memref<6xi8>
    affine.store %x, %m[%i + 1] : memref<6xi8>
  }
  return
}
func.func @independent(%m: memref<6xi8>) {
  affine.for %i = 0 to 3 {
    %x = affine.load %m[%i] : memref<6xi8>
    affine.store %x, %m[%i + 3] : memref<6xi8>
  }
  return
}
func.func @parallel(%m: memref<6xi8>) {
  affine.parallel (%i) = (0) to (3) {
    %x = affine.load %m[%i] : memref<6xi8>
    affine.store %x, %m[%i + 3] : memref<6xi8>
  }
  return
}

// A parallel sum starts from 0.0.
// judge: @empty_sum @zero -> agrees
// judge: @empty_sum @negative_zero -> wrong-value
func.func @empty_sum(%x: f32) -> f32 {
  %sum = affine.parallel (%i) = (0) to (0) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  return %sum : f32
}
func.func @zero(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  return %zero : f32
}
func.func @negative_zero(%x: f32) -> f32 {
  %zero = arith.constant -0.0 : f32
  return %zero : f32
}

// A reduction that is not commutative may give either operand, even after one trip.
// judge: @keeps_the_term @keeps_the_init -> inconclusive: every input has UB
func.func @keeps_the_term(%x: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i8
  %term = arith.addi %x, %one : i8
  %0 = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%x) -> i8 {
    scf.reduce(%term : i8) {
    ^bb0(%first: i8, %second: i8):
      scf.reduce.return %second : i8
    }
  }
  return %0 : i8
}

func.func @keeps_the_init(%x: i8) -> i8 {
  return %x : i8
}

// An order explains a difference even if few do. One in twenty of these gives an infinity, the others a NaN.
// judge: @in_order @split -> agrees
// judge: @always_nan @split -> wrong-value
func.func @in_order() -> (tensor<f32>, f32) {
  %terms = arith.constant dense<[-9.223372e+18, 1.1754944e-38, 0.5, 0x7F800000, -9.2233715e+18,
                                 1.1754945e-38, -2.0, -1.1754945e-38, -9.2233715e+18, -4.119254e+12]> : tensor<10xf32>
  %init = arith.constant dense<1.0> : tensor<f32>
  %r = linalg.reduce ins(%terms : tensor<10xf32>) outs(%init : tensor<f32>) dimensions = [0]
    (%in: f32, %out: f32) {
      %0 = arith.mulf %in, %out : f32
      %1 = arith.subf %out, %0 : f32
      linalg.yield %1 : f32
    }
  %other = arith.constant 2.0 : f32
  return %r, %other : tensor<f32>, f32
}
func.func @split() -> (tensor<f32>, f32) {
  %terms = arith.constant dense<[-9.223372e+18, 1.1754945e-38, 1.1754944e-38, 0.5, 0x7F800000,
                                 -9.2233715e+18, -2.0, -1.1754945e-38, -9.2233715e+18, -4.119254e+12]> : tensor<10xf32>
  %init = arith.constant dense<1.0> : tensor<f32>
  %r = linalg.reduce ins(%terms : tensor<10xf32>) outs(%init : tensor<f32>) dimensions = [0]
    (%in: f32, %out: f32) {
      %0 = arith.mulf %in, %out : f32
      %1 = arith.subf %out, %0 : f32
      linalg.yield %1 : f32
    }
  %other = arith.constant 2.0 : f32
  return %r, %other : tensor<f32>, f32
}
func.func @always_nan() -> (tensor<f32>, f32) {
  %terms = arith.constant dense<[0x7FC00000, 1.1754944e-38, 0.5, 0x7F800000, -9.2233715e+18,
                                 1.1754945e-38, -2.0, -1.1754945e-38, -9.2233715e+18, -4.119254e+12]> : tensor<10xf32>
  %init = arith.constant dense<1.0> : tensor<f32>
  %r = linalg.reduce ins(%terms : tensor<10xf32>) outs(%init : tensor<f32>) dimensions = [0]
    (%in: f32, %out: f32) {
      %0 = arith.mulf %in, %out : f32
      %1 = arith.subf %out, %0 : f32
      linalg.yield %1 : f32
    }
  %other = arith.constant 2.0 : f32
  return %r, %other : tensor<f32>, f32
}

// Both iterations double the one element, in either order. They still race.
// judge: @racing_updates @one_update -> inconclusive: every input has UB
func.func @racing_updates(%out: tensor<i32>, %in: tensor<2xi32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]}
      ins(%in : tensor<2xi32>) outs(%out : tensor<i32>) {
  ^bb0(%x: i32, %old: i32):
    %new = arith.addi %old, %old : i32
    linalg.yield %new : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}
func.func @one_update(%out: tensor<i32>, %in: tensor<2xi32>) -> tensor<i32> {
  %0 = arith.addi %out, %out : tensor<i32>
  return %0 : tensor<i32>
}
