// run: @wrapping(12, 10) -> 22, 2, 120, 8, 14, 6
// run: @wrapping(9223372036854775807, 2) -> -9223372036854775807, 9223372036854775805, -2, 2, 9223372036854775807, 9223372036854775805
func.func @wrapping(%a: index, %b: index) -> (index, index, index, index, index, index) {
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.and %a, %b
  %4 = index.or %a, %b
  %5 = index.xor %a, %b
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, index, index
}

// run: @signed_division(7, 2) -> 3, 1, 4, 3
// run: @signed_division(-7, 2) -> -3, -1, -3, -4
// run: @signed_division(7, -2) -> -3, 1, -3, -4
// run: @signed_division(-7, -2) -> 3, -1, 4, 3
// run: @signed_division(1, 0) -> ub
// run: @signed_division(-9223372036854775808, -1) -> ub
func.func @signed_division(%a: index, %b: index) -> (index, index, index, index) {
  %0 = index.divs %a, %b
  %1 = index.rems %a, %b
  %2 = index.ceildivs %a, %b
  %3 = index.floordivs %a, %b
  return %0, %1, %2, %3 : index, index, index, index
}

// run: @unsigned_division(-1, 2) -> 9223372036854775807, 1, 9223372036854775808
// run: @unsigned_division(1, 0) -> ub
func.func @unsigned_division(%a: index, %b: index) -> (index, index, index) {
  %0 = index.divu %a, %b
  %1 = index.remu %a, %b
  %2 = index.ceildivu %a, %b
  return %0, %1, %2 : index, index, index
}

// run: @shifts(-1, 60) -> 0xF000000000000000, -1, 15
// run: @shifts(1, 64) -> poison, poison, poison
func.func @shifts(%a: index, %b: index) -> (index, index, index) {
  %0 = index.shl %a, %b
  %1 = index.shrs %a, %b
  %2 = index.shru %a, %b
  return %0, %1, %2 : index, index, index
}

// run: @extrema(-1, 1) -> 1, -1, -1, 1
func.func @extrema(%a: index, %b: index) -> (index, index, index, index) {
  %0 = index.maxs %a, %b
  %1 = index.mins %a, %b
  %2 = index.maxu %a, %b
  %3 = index.minu %a, %b
  return %0, %1, %2, %3 : index, index, index, index
}

// run: @compare(-1, 1) -> 0, 1, 1, 1, 0, 0, 0, 0, 1, 1
// run: @compare(2, 2) -> 1, 0, 0, 1, 0, 1, 0, 1, 0, 1
func.func @compare(%a: index, %b: index) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %0 = index.cmp eq(%a, %b)
  %1 = index.cmp ne(%a, %b)
  %2 = index.cmp slt(%a, %b)
  %3 = index.cmp sle(%a, %b)
  %4 = index.cmp sgt(%a, %b)
  %5 = index.cmp sge(%a, %b)
  %6 = index.cmp ult(%a, %b)
  %7 = index.cmp ule(%a, %b)
  %8 = index.cmp ugt(%a, %b)
  %9 = index.cmp uge(%a, %b)
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// run: @casts(-1) -> -1, 255
func.func @casts(%a: i8) -> (index, index) {
  %0 = index.casts %a : i8 to index
  %1 = index.castu %a : i8 to index
  return %0, %1 : index, index
}

// run: @constants() -> -3, 64, true
func.func @constants() -> (index, index, i1) {
  %0 = index.constant -3
  %1 = index.sizeof
  %2 = index.bool.constant true
  return %0, %1, %2 : index, index, i1
}
