// run: @integer_kinds([6, -1, 3]) -> 8, -18, -1, 6, 3, -1, 2, -1, -6
func.func @integer_kinds(%v: vector<3xi8>) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = vector.reduction <add>, %v : vector<3xi8> into i8
  %1 = vector.reduction <mul>, %v : vector<3xi8> into i8
  %2 = vector.reduction <minsi>, %v : vector<3xi8> into i8
  %3 = vector.reduction <maxsi>, %v : vector<3xi8> into i8
  %4 = vector.reduction <minui>, %v : vector<3xi8> into i8
  %5 = vector.reduction <maxui>, %v : vector<3xi8> into i8
  %6 = vector.reduction <and>, %v : vector<3xi8> into i8
  %7 = vector.reduction <or>, %v : vector<3xi8> into i8
  %8 = vector.reduction <xor>, %v : vector<3xi8> into i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// run: @float_kinds([2.0, 3.0], 4.0) -> 9.0, 24.0, 2.0, 4.0, 2.0, 4.0
// run: @float_kinds([nan, 3.0], 4.0) -> nan, nan, nan, nan, 3.0, 4.0
func.func @float_kinds(%v: vector<2xf32>, %acc: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = vector.reduction <add>, %v, %acc : vector<2xf32> into f32
  %1 = vector.reduction <mul>, %v, %acc : vector<2xf32> into f32
  %2 = vector.reduction <minimumf>, %v, %acc : vector<2xf32> into f32
  %3 = vector.reduction <maximumf>, %v, %acc : vector<2xf32> into f32
  %4 = vector.reduction <minnumf>, %v, %acc : vector<2xf32> into f32
  %5 = vector.reduction <maxnumf>, %v, %acc : vector<2xf32> into f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// A lane that is masked off may hold poison.
// run: @masked([[1, poison], [3, 4]], [10, 20], [[1, 0], [1, 1]]) -> [14, 24]
// run: @masked([[1, 2], [3, 4]], [10, 20], [[0, 0], [0, 0]]) -> [10, 20]
func.func @masked(%v: vector<2x2xi32>, %acc: vector<2xi32>, %mask: vector<2x2xi1>) -> vector<2xi32> {
  %0 = vector.mask %mask {
    vector.multi_reduction <add>, %v, %acc [0] : vector<2x2xi32> to vector<2xi32>
  } : vector<2x2xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}

// Narrow operands are sign-extended.
// run: @contract([[100, -1], [2, 3]], [100, 2], [1, 2]) -> [10005, -92]
// not-native: @contract since the lowering does not extend operands
func.func @contract(%a: vector<2x2xi8>, %b: vector<2xi8>, %acc: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } %a, %b, %acc : vector<2x2xi8>, vector<2xi8> into vector<2xi32>
  return %0 : vector<2xi32>
}

// The mask has the shape of the iteration space.
// run: @masked_contract([[1, 2, 3], [4, 5, 6]], [1, 10, 100], [0, 7], [[1, 1, 0], [0, 0, 0]]) -> [21, 7]
func.func @masked_contract(%a: vector<2x3xi32>, %b: vector<3xi32>, %acc: vector<2xi32>, %mask: vector<2x3xi1>) -> vector<2xi32> {
  %0 = vector.mask %mask {
    vector.contract {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]
    } %a, %b, %acc : vector<2x3xi32>, vector<3xi32> into vector<2xi32>
  } : vector<2x3xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}

// run: @outer_products([1, 2], [3, 4], 5) -> [[3, 4], [6, 8]], [5, 10], [8, 14]
func.func @outer_products(%a: vector<2xi8>, %b: vector<2xi8>, %x: i8) -> (vector<2x2xi8>, vector<2xi8>, vector<2xi8>) {
  %0 = vector.outerproduct %a, %b : vector<2xi8>, vector<2xi8>
  %1 = vector.outerproduct %a, %x, %b {kind = #vector.kind<maxsi>} : vector<2xi8>, i8
  %2 = vector.outerproduct %a, %x, %b : vector<2xi8>, i8
  return %0, %1, %2 : vector<2x2xi8>, vector<2xi8>, vector<2xi8>
}

// run: @fma([2.0], [3.0], [1.0]) -> [7.0]
func.func @fma(%a: vector<1xf32>, %b: vector<1xf32>, %c: vector<1xf32>) -> vector<1xf32> {
  %0 = vector.fma %a, %b, %c : vector<1xf32>
  return %0 : vector<1xf32>
}

// run: @scan([[1, 2, 3], [4, 5, 6]], [10, 20], [2, 3, 4]) -> [[1, 3, 6], [4, 9, 15]], [6, 15], [[2, 3, 4], [2, 6, 12]], [2, 6, 12]
func.func @scan(%v: vector<2x3xi8>, %ignored: vector<2xi8>, %first: vector<3xi8>)
    -> (vector<2x3xi8>, vector<2xi8>, vector<2x3xi8>, vector<3xi8>) {
  %0:2 = vector.scan <add>, %v, %ignored {inclusive = true, reduction_dim = 1} : vector<2x3xi8>, vector<2xi8>
  %1:2 = vector.scan <mul>, %v, %first {inclusive = false, reduction_dim = 0} : vector<2x3xi8>, vector<3xi8>
  return %0#0, %0#1, %1#0, %1#1 : vector<2x3xi8>, vector<2xi8>, vector<2x3xi8>, vector<3xi8>
}

// run: @scan_floats([0.5, 2.0, 4.0], 1.0) -> [1.0, 1.5, 3.5], 3.5
func.func @scan_floats(%v: vector<3xf32>, %first: vector<f32>) -> (vector<3xf32>, vector<f32>) {
  %0:2 = vector.scan <add>, %v, %first {inclusive = false, reduction_dim = 0} : vector<3xf32>, vector<f32>
  return %0#0, %0#1 : vector<3xf32>, vector<f32>
}
