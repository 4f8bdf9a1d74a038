// run: @division(7, 2) -> 1, 3, 4
// run: @division(-7, 2) -> 1, -4, -3
// run: @division(7, -2) -> ub
// run-after: @division(7, 0) -> poison, poison, poison
func.func @division(%a: index, %b: index) -> (index, index, index) {
  %0 = affine.apply affine_map<(a)[b] -> (a mod b)>(%a)[%b]
  %1 = affine.apply affine_map<(a)[b] -> (a floordiv b)>(%a)[%b]
  %2 = affine.apply affine_map<(a)[b] -> (a ceildiv b)>(%a)[%b]
  return %0, %1, %2 : index, index, index
}

// run: @extrema(-3) -> -6, 4
// run: @extrema(0x4000000000000000) -> ub
// run-after: @extrema(0x4000000000000000) -> 0x8000000000000000, 0x4000000000000000
func.func @extrema(%a: index) -> (index, index) {
  %0 = affine.min affine_map<(a) -> (a, a * 2, 4)>(%a)
  %1 = affine.max affine_map<(a) -> (a, a * 2, 4)>(%a)
  return %0, %1 : index, index
}

// run: @for([1, 2, 3, 4, 5], -9, 9) -> 4, [1, 1, 3, 3, 5]
// run: @for([1, 2, 3, 4, 5], 1, 2) -> 2, [1, 2, 2, 4, 5]
func.func @for(%m: memref<5xi8>, %lower: index, %upper: index) -> i8 {
  %c0 = arith.constant 0 : i8
  %0 = affine.for %i = max affine_map<()[s] -> (s, 0)>()[%lower] to min affine_map<()[s] -> (s, 4)>()[%upper] step 2
      iter_args(%sum = %c0) -> i8 {
    affine.prefetch %m[%i], read, locality<3>, data : memref<5xi8>
    %x = affine.load %m[%i] : memref<5xi8>
    affine.store %x, %m[%i + 1] : memref<5xi8>
    %new = arith.addi %sum, %x : i8
    affine.yield %new : i8
  }
  return %0 : i8
}

// run: @if(2, 4) -> 2
// run: @if(1, 2) -> 2
// run: @if(3, 4) -> 4
func.func @if(%a: index, %b: index) -> index {
  %0 = affine.if affine_set<(a, b) : (a - 2 >= 0, a * 2 - b == 0)>(%a, %b) -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  return %0 : index
}

// run: @parallel([2, -3, 4], 3) -> 3, -24, [2, -3, 4]
// run: @parallel([2, -3, 4], 0) -> 0, 1, [2, -3, 4]
func.func @parallel(%m: memref<3xi8>, %n: index) -> (i8, i8) {
  %0:2 = affine.parallel (%i) = (0) to (symbol(%n)) reduce ("addi", "muli") -> (i8, i8) {
    %x = affine.load %m[%i] : memref<3xi8>
    affine.yield %x, %x : i8, i8
  }
  return %0#0, %0#1 : i8, i8
}

// run: @vectors([1, 2, 3, 4], 0) -> [1, 2, 1, 2]
// run: @vectors([1, 2, 3, 4], 1) -> ub
func.func @vectors(%m: memref<4xi8>, %i: index) {
  %0 = affine.vector_load %m[symbol(%i)] : memref<4xi8>, vector<2xi8>
  affine.vector_store %0, %m[symbol(%i) + 2] : memref<4xi8>, vector<2xi8>
  return
}

// run: @delinearize(23, 4) -> 1, 1, 3
// run: @delinearize(-1, 4) -> -1, 3, 3
// run: @delinearize(23, 0) -> ub
func.func @delinearize(%x: index, %b: index) -> (index, index, index) {
  %0:3 = affine.delinearize_index %x into (%b, 4) : index, index, index
  return %0#0, %0#1, %0#2 : index, index, index
}

// run: @outer_bound(5) -> 1, 2
// run: @outer_bound(7) -> ub
// run-after: @outer_bound(7) -> 2, 1
func.func @outer_bound(%x: index) -> (index, index) {
  %0:2 = affine.delinearize_index %x into (2, 3) : index, index
  return %0#0, %0#1 : index, index
}

// run: @linearize(2, 7, 5) -> 17
// run: @linearize(0x4000000000000000, 0, 2) -> ub
func.func @linearize(%i: index, %j: index, %b: index) -> index {
  %0 = affine.linearize_index [%i, %j] by (%b) : index
  return %0 : index
}

// run: @disjoint(-1, 4) -> -1
// run: @disjoint(1, 5) -> ub
// run-after: @disjoint(1, 5) -> poison
func.func @disjoint(%i: index, %j: index) -> index {
  %0 = affine.linearize_index disjoint [%i, %j] by (2, 5) : index
  return %0 : index
}
