// run: @load_store([1, 2], 1, 9) -> 2, 2, 1, [1, 9]
// run: @load_store([1, 2], 2, 9) -> ub
// run-after: @load_store([1, 2], -1, 9) -> ub
// run-after: @load_store([1, 2], poison, 9) -> ub
func.func @load_store(%m: memref<?xi8>, %i: index, %x: i8) -> (i8, index, index) {
  %c0 = arith.constant 0 : index
  memref.prefetch %m[%i], read, locality<3>, data : memref<?xi8>
  %0 = memref.load %m[%i] : memref<?xi8>
  memref.store %x, %m[%i] : memref<?xi8>
  %1 = memref.dim %m, %c0 : memref<?xi8>
  %2 = memref.rank %m : memref<?xi8>
  return %0, %1, %2 : i8, index, index
}

// run: @realloc([1, 2], 3) -> [1, 2, poison], [1, 2]
// run: @realloc([1, 2], 1) -> [1], [1, 2]
// run: @realloc([1], 1) -> ub
func.func @realloc(%m: memref<?xi8>, %n: index) -> memref<?xi8> {
  %0 = memref.alloc() : memref<2xi8>
  memref.copy %m, %0 : memref<?xi8> to memref<2xi8>
  %1 = memref.realloc %0(%n) : memref<2xi8> to memref<?xi8>
  return %1 : memref<?xi8>
}

// run: @lifetime(false, 3) -> 3
// run: @lifetime(true, 3) -> ub
func.func @lifetime(%early: i1, %x: i8) -> i8 {
  %m = memref.alloc() : memref<i8>
  memref.store %x, %m[] : memref<i8>
  scf.if %early {
    memref.dealloc %m : memref<i8>
  }
  %0 = memref.load %m[] : memref<i8>
  return %0 : i8
}

// run: @scope_result(3) -> 3
func.func @scope_result(%x: i8) -> i8 {
  %0 = memref.alloca_scope -> i8 {
    %m = memref.alloca() : memref<i8>
    memref.store %x, %m[] : memref<i8>
    %v = memref.load %m[] : memref<i8>
    memref.alloca_scope.return %v : i8
  }
  return %0 : i8
}

// run: @scope(false, 3) -> 3
// run: @scope(true, 3) -> ub
// not-native: @scope since the lowering cannot return a memref
func.func @scope(%late: i1, %x: i8) -> i8 {
  %m, %inside = memref.alloca_scope -> (memref<i8>, i8) {
    %m = memref.alloca() : memref<i8>
    memref.store %x, %m[] : memref<i8>
    %v = memref.load %m[] : memref<i8>
    memref.alloca_scope.return %m, %v : memref<i8>, i8
  }
  scf.if %late {
    memref.store %x, %m[] : memref<i8>
  }
  return %inside : i8
}

memref.global "private" constant @table : memref<2xi8> = dense<[4, 5]>

// run: @global(false, 1) -> 5
// run: @global(true, 1) -> ub
func.func @global(%write: i1, %i: index) -> i8 {
  %m = memref.get_global @table : memref<2xi8>
  %0 = memref.load %m[%i] : memref<2xi8>
  scf.if %write {
    memref.store %0, %m[%i] : memref<2xi8>
  }
  return %0 : i8
}

// run: @atomics(3, 4) -> 3, 7, 28
func.func @atomics(%m: memref<i32>, %x: i32) -> (i32, i32) {
  %0 = memref.atomic_rmw addi %x, %m[] : (i32, memref<i32>) -> i32
  %1 = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%old: i32):
    %new = arith.muli %old, %x : i32
    memref.atomic_yield %new : i32
  }
  return %0, %1 : i32, i32
}

// A view shares its elements with its source.
// run: @subview([[1, 2, 3], [4, 5, 6]], 1, 9) -> 1, 2, 3, [[1, 9, 3], [4, 9, 6]]
// run: @subview([[1, 2, 3], [4, 5, 6]], 3, 9) -> ub
func.func @subview(%m: memref<2x3xi8>, %column: index, %x: i8) -> (index, index, index) {
  %0 = memref.subview %m[0, %column] [2, 1] [1, 1] : memref<2x3xi8> to memref<2xi8, strided<[3], offset: ?>>
  linalg.fill ins(%x : i8) outs(%0 : memref<2xi8, strided<[3], offset: ?>>)
  %base, %offset, %size, %stride = memref.extract_strided_metadata %0
      : memref<2xi8, strided<[3], offset: ?>> -> memref<i8>, index, index, index
  return %offset, %size, %stride : index, index, index
}

// The type says which of two dimensions of size one is dropped.
// run: @dropped_dimension([[[1, 2], [3, 4]]]) -> 2, [[[1, 2], [3, 4]]]
func.func @dropped_dimension(%m: memref<1x2x2xi8>) -> index {
  %0 = memref.subview %m[0, 0, 0] [1, 1, 2] [1, 1, 1] : memref<1x2x2xi8> to memref<1x2xi8, strided<[2, 1]>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %0
      : memref<1x2xi8, strided<[2, 1]>> -> memref<i8>, index, index, index, index, index
  return %strides#0 : index
}

// run: @reshapes([[1, 2, 3], [4, 5, 6]], [6]) -> [[1, 2], [3, 4], [5, 6]], [1, 2, 3, 4, 5, 6], [[1, 2, 3], [4, 5, 6]], [6]
func.func @reshapes(%m: memref<2x3xi8>, %shape: memref<1xindex>) -> (memref<3x2xi8>, memref<?xi8>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xi8> into memref<6xi8>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [3, 2] : memref<6xi8> into memref<3x2xi8>
  %2 = memref.reshape %m(%shape) : (memref<2x3xi8>, memref<1xindex>) -> memref<?xi8>
  return %1, %2 : memref<3x2xi8>, memref<?xi8>
}

// run: @reshape_to_matrix([1, 2, 3, 4, 5, 6]) -> [[1, 2], [3, 4], [5, 6]], [1, 2, 3, 4, 5, 6]
func.func @reshape_to_matrix(%m: memref<6xi8>) -> memref<?x?xi8> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %rows = arith.constant 3 : i32
  %columns = arith.constant 2 : i32
  %shape = memref.alloca() : memref<2xi32>
  memref.store %rows, %shape[%zero] : memref<2xi32>
  memref.store %columns, %shape[%one] : memref<2xi32>
  %0 = memref.reshape %m(%shape) : (memref<6xi8>, memref<2xi32>) -> memref<?x?xi8>
  return %0 : memref<?x?xi8>
}

// The offset of `reinterpret_cast` counts from the buffer, not from its operand.
// run: @layouts([[1, 2], [3, 4]]) -> [[1, 3], [2, 4]], [2, 4], [[1, 2], [3, 4]]
func.func @layouts(%m: memref<2x2xi8>) -> (memref<2x2xi8, strided<[1, 2]>>, memref<2xi8, strided<[2], offset: 1>>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x2xi8> to memref<2x2xi8, strided<[1, 2]>>
  %row = memref.subview %m[1, 0] [1, 2] [1, 1] : memref<2x2xi8> to memref<2xi8, strided<[1], offset: 2>>
  %1 = memref.reinterpret_cast %row to offset: [1], sizes: [2], strides: [2]
      : memref<2xi8, strided<[1], offset: 2>> to memref<2xi8, strided<[2], offset: 1>>
  return %0, %1 : memref<2x2xi8, strided<[1, 2]>>, memref<2xi8, strided<[2], offset: 1>>
}

// run: @casts([1, 2]) -> [1, 2], true, [1, 2]
// run: @casts([1]) -> ub
func.func @casts(%m: memref<?xi8>) -> (memref<2xi8>, i1) {
  %0 = memref.cast %m : memref<?xi8> to memref<2xi8>
  %1 = memref.assume_alignment %0, 1 : memref<2xi8>
  %2 = memref.memory_space_cast %1 : memref<2xi8> to memref<2xi8, 1>
  %3 = memref.memory_space_cast %2 : memref<2xi8, 1> to memref<2xi8>
  %p = memref.extract_aligned_pointer_as_index %m : memref<?xi8> -> index
  %q = memref.extract_aligned_pointer_as_index %3 : memref<2xi8> -> index
  %same = arith.cmpi eq, %p, %q : index
  return %3, %same : memref<2xi8>, i1
}

// run: @bytes([0, 0, 1, 2], 2) -> [513], [0, 0, 1, 2]
// run: @bytes([0, 0, 1, 2], 4) -> ub
func.func @bytes(%m: memref<4xi8>, %shift: index) -> memref<1xi16> {
  %0 = memref.view %m[%shift][] : memref<4xi8> to memref<1xi16>
  return %0 : memref<1xi16>
}

// run: @overlap([1, 2, 3, 4], 2) -> [1, 2, 1, 2]
// run: @overlap([1, 2, 3, 4], 1) -> ub
func.func @overlap(%m: memref<4xi8>, %to: index) {
  %0 = memref.subview %m[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
  %1 = memref.subview %m[%to] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1], offset: ?>>
  memref.copy %0, %1 : memref<2xi8, strided<[1]>> to memref<2xi8, strided<[1], offset: ?>>
  return
}

// run: @unranked([[1, 2], [3, 4]]) -> 2, 3, [[1, 2], [3, 4]]
// run: @unranked([1, 2]) -> ub
// not-native: @unranked takes an unranked argument
func.func @unranked(%m: memref<*xi8>) -> (index, i8) {
  %rank = memref.rank %m : memref<*xi8>
  %ranked = memref.cast %m : memref<*xi8> to memref<2x?xi8>
  %0 = affine.load %ranked[1, 0] : memref<2x?xi8>
  return %rank, %0 : index, i8
}

// run: @of_vectors([[1, 2], [3, 4]], 1) -> [3, 4]
// run: @of_vectors([[1, 2], [3, 4]], 2) -> ub
func.func @of_vectors(%v: vector<2x2xi32>, %i: index) -> vector<2xi32> {
  %whole = memref.alloca() : memref<vector<2x2xi32>>
  memref.store %v, %whole[] : memref<vector<2x2xi32>>
  %rows = vector.type_cast %whole : memref<vector<2x2xi32>> to memref<2xvector<2xi32>>
  %row = memref.load %rows[%i] : memref<2xvector<2xi32>>
  return %row : vector<2xi32>
}

// run: @aligned([1, 2, 3, 4], 2) -> 3, [1, 2, 3, 4]
// run: @aligned([1, 2, 3, 4], 1) -> ub
// run-after: @aligned([1, 2, 3, 4], 3) -> ub
func.func @aligned(%m: memref<4xi32>, %i: index) -> i32 {
  %0 = memref.load %m[%i] {alignment = 8} : memref<4xi32>
  return %0 : i32
}

// run: @distinct([1, 2, 3], 2) -> 3, [1, 2, 3]
// run: @distinct([1, 2, 3], 1) -> ub
func.func @distinct(%m: memref<3xi32>, %i: index) -> i32 {
  %low = memref.subview %m[0][2][1] : memref<3xi32> to memref<2xi32, strided<[1]>>
  %one = memref.subview %m[%i][1][1] : memref<3xi32> to memref<i32, strided<[], offset: ?>>
  %0:2 = memref.distinct_objects %low, %one : memref<2xi32, strided<[1]>>, memref<i32, strided<[], offset: ?>>
  %1 = memref.load %0#1[] : memref<i32, strided<[], offset: ?>>
  return %1 : i32
}

// not-native: @dma nothing lowers a DMA
// run: @dma([[1, 2, 3], [4, 5, 6]], [0, 0, 0, 0], 1) -> [[2, 3, 3], [4, 5, 6]], [2, 3, 5, 6]
// run: @dma([[1, 2, 3], [4, 5, 6]], [0, 0, 0, 0], 2) -> ub
func.func @dma(%slow: memref<2x3xi32>, %fast: memref<4xi32, 1>, %j: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %tag = memref.alloca() : memref<1xi32>
  memref.dma_start %slow[%c0, %j], %fast[%c0], %c4, %tag[%c0], %c3, %c2 : memref<2x3xi32>, memref<4xi32, 1>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
  affine.dma_start %fast[0], %slow[0, symbol(%j) - 1], %tag[0], %c2 : memref<4xi32, 1>, memref<2x3xi32>, memref<1xi32>
  affine.dma_wait %tag[0], %c2 : memref<1xi32>
  return
}

// not-native: @kept_unit_stride the stride is poison
// run: @kept_unit_stride([[1, 2]]) -> poison, [[1, 2]]
func.func @kept_unit_stride(%m: memref<1x2xi32, strided<[?, ?]>>) -> index {
  %0 = memref.subview %m[0, 0][1, 1][1, 1] : memref<1x2xi32, strided<[?, ?]>> to memref<1xi32, strided<[?]>>
  %1:4 = memref.extract_strided_metadata %0 : memref<1xi32, strided<[?]>> -> memref<i32>, index, index, index
  return %1#3 : index
}
