// What an op's description promises, or asks of its operands.

!v = vector<2xf32>
// judge: @outer_product @fused -> agrees
// judge: @fused @outer_product -> agrees
// judge: @outer_product @unfused -> wrong-value
func.func @outer_product(%a: !v, %b: f32, %c: !v) -> !v {
  %0 = vector.outerproduct %a, %b, %c : !v, f32
  return %0 : !v
}
func.func @fused(%a: !v, %b: f32, %c: !v) -> !v {
  %0 = vector.broadcast %b : f32 to !v
  %1 = vector.fma %a, %0, %c : !v
  return %1 : !v
}
func.func @unfused(%a: !v, %b: f32, %c: !v) -> !v {
  %0 = vector.outerproduct %a, %b : !v, f32
  %1 = arith.addf %0, %c : !v
  return %1 : !v
}

// judge: @gather @unique_gather -> more-poison
// judge: @unique_gather @gather -> agrees
func.func @gather(%t: tensor<2xi32>, %i: tensor<2x1xindex>) -> tensor<2xi32> {
  %0 = tensor.gather %t[%i] gather_dims([0]) : (tensor<2xi32>, tensor<2x1xindex>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
func.func @unique_gather(%t: tensor<2xi32>, %i: tensor<2x1xindex>) -> tensor<2xi32> {
  %0 = tensor.gather %t[%i] gather_dims([0]) unique : (tensor<2xi32>, tensor<2x1xindex>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// judge: @store @scatter_twice -> introduces-ub
func.func @store(%m: memref<2xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  memref.store %x, %m[%c0] : memref<2xi32>
  return
}
func.func @scatter_twice(%m: memref<2xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %at = arith.constant dense<0> : vector<2xi32>
  %on = arith.constant dense<true> : vector<2xi1>
  %v = vector.broadcast %x : i32 to vector<2xi32>
  vector.scatter %m[%c0][%at], %on, %v : memref<2xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  return
}

// judge: @load @aligned_load -> introduces-ub
// judge: @aligned_load @load -> agrees
// judge: @assumed_load @aligned_load -> agrees
func.func @load(%m: memref<2xf32>) -> !v {
  %c0 = arith.constant 0 : index
  %0 = vector.load %m[%c0] : memref<2xf32>, !v
  return %0 : !v
}
func.func @aligned_load(%m: memref<2xf32>) -> !v {
  %c0 = arith.constant 0 : index
  %0 = vector.load %m[%c0] {alignment = 8} : memref<2xf32>, !v
  return %0 : !v
}
func.func @assumed_load(%m: memref<2xf32>) -> !v {
  %c0 = arith.constant 0 : index
  %aligned = memref.assume_alignment %m, 16 : memref<2xf32>
  %0 = vector.load %aligned[%c0] : memref<2xf32>, !v
  return %0 : !v
}

// judge: @atomic_maxu @plain_maxu -> agrees
// judge: @atomic_mins @plain_maxu -> wrong-value
// judge: @atomic_assign @plain_maxu -> wrong-value
func.func @atomic_maxu(%m: memref<i32>, %x: i32) {
  %0 = memref.atomic_rmw maxu %x, %m[] : (i32, memref<i32>) -> i32
  return
}
func.func @atomic_mins(%m: memref<i32>, %x: i32) {
  %0 = memref.atomic_rmw mins %x, %m[] : (i32, memref<i32>) -> i32
  return
}
func.func @atomic_assign(%m: memref<i32>, %x: i32) {
  %0 = memref.atomic_rmw assign %x, %m[] : (i32, memref<i32>) -> i32
  return
}
func.func @plain_maxu(%m: memref<i32>, %x: i32) {
  %0 = memref.load %m[] : memref<i32>
  %1 = arith.maxui %0, %x : i32
  memref.store %1, %m[] : memref<i32>
  return
}
