// Poison may become a value, and not the reverse.
// judge: @add_nsw @add -> agrees
// judge: @add @add_nsw -> more-poison
// judge: @add @sub -> wrong-value
// judge: @add @add_and_divide -> introduces-ub
// judge: @add_and_divide @add -> agrees
// judge: @poison @add -> inconclusive: every output is poison
// judge: @always_ub @add -> inconclusive: every input has UB
// judge: @add @unknown -> inconclusive: the pass changed some.op
// judge: @add @wider -> inconclusive: the signature changed
func.func @add(%a: i8, %b: i8) -> i8 {
  %0 = arith.addi %a, %b : i8
  return %0 : i8
}
func.func @add_nsw(%a: i8, %b: i8) -> i8 {
  %0 = arith.addi %a, %b overflow<nsw> : i8
  return %0 : i8
}
func.func @sub(%a: i8, %b: i8) -> i8 {
  %0 = arith.subi %a, %b : i8
  return %0 : i8
}
func.func @poison(%a: i8, %b: i8) -> i8 {
  %0 = ub.poison : i8
  return %0 : i8
}
func.func @add_and_divide(%a: i8, %b: i8) -> i8 {
  %0 = arith.addi %a, %b : i8
  %unused = arith.divui %a, %b : i8
  return %0 : i8
}
func.func @always_ub(%a: i8, %b: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %0 = arith.divui %a, %c0 : i8
  return %0 : i8
}
func.func @unknown(%a: i8, %b: i8) -> i8 {
  %0 = "some.op"(%a) : (i8) -> i8
  return %0 : i8
}
func.func @wider(%a: i16, %b: i8) -> i8 {
  return %b : i8
}

// A select hides poison in the arm that it does not take, and `andi` does not.
// judge: @select @conjunction -> more-poison
// judge: @conjunction @select -> agrees
func.func @select(%c: i1, %a: i8) -> i1 {
  %p = arith.addi %a, %a overflow<nsw> : i8
  %c0 = arith.constant 0 : i8
  %b = arith.cmpi sgt, %p, %c0 : i8
  %false = arith.constant false
  %0 = arith.select %c, %b, %false : i1
  return %0 : i1
}
func.func @conjunction(%c: i1, %a: i8) -> i1 {
  %p = arith.addi %a, %a overflow<nsw> : i8
  %c0 = arith.constant 0 : i8
  %b = arith.cmpi sgt, %p, %c0 : i8
  %0 = arith.andi %c, %b : i1
  return %0 : i1
}

// An op on values may be hoisted past its guard. An access to memory may not.
// judge: @guarded_extract @hoisted_extract -> agrees
// judge: @guarded_load @hoisted_load -> introduces-ub
func.func @guarded_extract(%t: tensor<2xi8>, %i: index, %other: i8) -> i8 {
  %c2 = arith.constant 2 : index
  %inside = arith.cmpi ult, %i, %c2 : index
  %0 = scf.if %inside -> i8 {
    %x = tensor.extract %t[%i] : tensor<2xi8>
    scf.yield %x : i8
  } else {
    scf.yield %other : i8
  }
  return %0 : i8
}
func.func @hoisted_extract(%t: tensor<2xi8>, %i: index, %other: i8) -> i8 {
  %c2 = arith.constant 2 : index
  %inside = arith.cmpi ult, %i, %c2 : index
  %x = tensor.extract %t[%i] : tensor<2xi8>
  %0 = arith.select %inside, %x, %other : i8
  return %0 : i8
}
func.func @guarded_load(%t: memref<2xi8>, %i: index, %other: i8) -> i8 {
  %c2 = arith.constant 2 : index
  %inside = arith.cmpi ult, %i, %c2 : index
  %0 = scf.if %inside -> i8 {
    %x = memref.load %t[%i] : memref<2xi8>
    scf.yield %x : i8
  } else {
    scf.yield %other : i8
  }
  return %0 : i8
}
func.func @hoisted_load(%t: memref<2xi8>, %i: index, %other: i8) -> i8 {
  %c2 = arith.constant 2 : index
  %inside = arith.cmpi ult, %i, %c2 : index
  %x = memref.load %t[%i] : memref<2xi8>
  %0 = arith.select %inside, %x, %other : i8
  return %0 : i8
}

// Uninitialised memory is poison before a pass, and arbitrary bits after it.
// judge: @identity @zero_times_garbage -> agrees
// judge: @identity @one_times_garbage -> wrong-value
// judge: @one_times_garbage @identity -> inconclusive: every output is poison
func.func @identity(%a: i8) -> i8 {
  return %a : i8
}
func.func @zero_times_garbage(%a: i8) -> i8 {
  %m = memref.alloca() : memref<i8>
  %g = memref.load %m[] : memref<i8>
  %zero = arith.constant 0 : i8
  %p = arith.muli %g, %zero : i8
  %0 = arith.addi %a, %p : i8
  return %0 : i8
}
func.func @one_times_garbage(%a: i8) -> i8 {
  %m = memref.alloca() : memref<i8>
  %g = memref.load %m[] : memref<i8>
  %zero = arith.constant 1 : i8
  %p = arith.muli %g, %zero : i8
  %0 = arith.addi %a, %p : i8
  return %0 : i8
}

// As a float, garbage may be a NaN.
// judge: @plus_zero @zero_times_float_garbage -> wrong-value
func.func @plus_zero(%a: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = arith.addf %a, %zero : f32
  return %0 : f32
}
func.func @zero_times_float_garbage(%a: f32) -> f32 {
  %m = memref.alloc() : memref<f32>
  %g = memref.load %m[] : memref<f32>
  %zero = arith.constant 0.0 : f32
  %p = arith.mulf %g, %zero : f32
  %q = math.absf %p : f32
  %0 = arith.addf %a, %q : f32
  return %0 : f32
}

// A slice that leaves its source does harm only where an element from outside is used.
// judge: @last_element @inside_overhang -> agrees
// judge: @last_element @outside_overhang -> more-poison
func.func @last_element(%t: tensor<2xi8>) -> i8 {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract %t[%c1] : tensor<2xi8>
  return %0 : i8
}
func.func @inside_overhang(%t: tensor<2xi8>) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %t[%c1] [2] [1] : tensor<2xi8> to tensor<2xi8>
  %1 = tensor.extract %0[%c0] : tensor<2xi8>
  return %1 : i8
}
func.func @outside_overhang(%t: tensor<2xi8>) -> i8 {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %t[%c1] [2] [1] : tensor<2xi8> to tensor<2xi8>
  %1 = tensor.extract %0[%c1] : tensor<2xi8>
  return %1 : i8
}

// A store of narrow lanes leaves nothing of what their byte held.
// judge: @narrow_lanes @narrow_lanes_through_memory -> agrees
func.func @narrow_lanes(%v: vector<3xi2>) -> vector<3xi2> {
  return %v : vector<3xi2>
}
func.func @narrow_lanes_through_memory(%v: vector<3xi2>) -> vector<3xi2> {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x i8 : (i64) -> !llvm.ptr
  llvm.store %v, %p : vector<3xi2>, !llvm.ptr
  %0 = llvm.load %p : !llvm.ptr -> vector<3xi2>
  return %0 : vector<3xi2>
}
