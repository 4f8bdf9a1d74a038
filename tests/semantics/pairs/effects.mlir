func.func private @external(i32) -> i32
func.func private @fill(memref<2xi32>)
func.func private @expf(f32) -> f32
func.func private @printMemrefI32(memref<*xi32>)
memref.global "public" @shared : memref<i32> = dense<7>
memref.global "private" @own : memref<i32> = dense<7>

// What is printed is observable, in order, however it is cut into pieces.
// judge: @print_vector @print_pieces -> agrees
// judge: @print_vector @print_swapped -> wrong-value
func.func @print_vector(%v: vector<2xi8>) {
  vector.print %v : vector<2xi8>
  return
}
func.func @print_pieces(%v: vector<2xi8>) {
  %a = vector.extract %v[0] : i8 from vector<2xi8>
  %b = vector.extract %v[1] : i8 from vector<2xi8>
  %wide = arith.extsi %b : i8 to i32
  vector.print punctuation <open>
  vector.print %a : i8 punctuation <comma>
  vector.print %wide : i32 punctuation <close>
  vector.print
  return
}
func.func @print_swapped(%v: vector<2xi8>) {
  %swapped = vector.shuffle %v, %v [1, 0] : vector<2xi8>, vector<2xi8>
  vector.print %swapped : vector<2xi8>
  return
}

// A call to a declared function may not be merged with another, and may write to its buffers.
// judge: @call_twice @call_once -> wrong-value
// judge: @load_after_call @load_before_call -> wrong-value
func.func @call_twice(%x: i32) -> i32 {
  %0 = call @external(%x) : (i32) -> i32
  %1 = call @external(%x) : (i32) -> i32
  return %0 : i32
}
func.func @call_once(%x: i32) -> i32 {
  %0 = call @external(%x) : (i32) -> i32
  return %0 : i32
}
func.func @load_after_call(%m: memref<2xi32>) -> i32 {
  call @fill(%m) : (memref<2xi32>) -> ()
  %0 = affine.load %m[0] : memref<2xi32>
  return %0 : i32
}
func.func @load_before_call(%m: memref<2xi32>) -> i32 {
  %0 = affine.load %m[0] : memref<2xi32>
  call @fill(%m) : (memref<2xi32>) -> ()
  return %0 : i32
}

// What is uninitialised before a pass may hold anything after it, in what a call is given too.
// judge: @show_half_written @show_written -> agrees
// judge: @show_written @show_half_written -> wrong-value
func.func @show_half_written(%x: i32) {
  %m = memref.alloca() : memref<2xi32>
  affine.store %x, %m[0] : memref<2xi32>
  %u = memref.cast %m : memref<2xi32> to memref<*xi32>
  call @printMemrefI32(%u) : (memref<*xi32>) -> ()
  return
}
func.func @show_written(%x: i32) {
  %m = memref.alloca() : memref<2xi32>
  linalg.fill ins(%x : i32) outs(%m : memref<2xi32>)
  %u = memref.cast %m : memref<2xi32> to memref<*xi32>
  call @printMemrefI32(%u) : (memref<*xi32>) -> ()
  return
}

// What a call overwrites after a pass is what it overwrote before.
// judge: @lend_tensor @lend_tensor -> agrees
func.func @lend_tensor(%t: tensor<2xi32>) -> i32 {
  %m = bufferization.to_buffer %t : tensor<2xi32> to memref<2xi32>
  call @fill(%m) : (memref<2xi32>) -> ()
  %0 = affine.load %m[0] : memref<2xi32>
  return %0 : i32
}

// The buffer that a call gives is an output, unless a pass has freed it.
// judge: @write_given @write_given_and_free -> agrees
// judge: @write_given @leave_given -> wrong-value
func.func private @give() -> memref<i32>
func.func @write_given(%x: i32) {
  %m = call @give() : () -> memref<i32>
  memref.store %x, %m[] : memref<i32>
  return
}
func.func @write_given_and_free(%x: i32) {
  %m = call @give() : () -> memref<i32>
  memref.store %x, %m[] : memref<i32>
  memref.dealloc %m : memref<i32>
  return
}
func.func @leave_given(%x: i32) {
  %m = call @give() : () -> memref<i32>
  return
}

// A pass that brings in a call knows what the function does. We know only those of the C library.
// judge: @exp @exp_by_library -> agrees
// judge: @exp @exp_by_stranger -> inconclusive: the pass changed @fast_exp
func.func private @fast_exp(f32) -> f32
func.func @exp_by_stranger(%x: f32) -> f32 {
  %0 = call @fast_exp(%x) : (f32) -> f32
  return %0 : f32
}
func.func @exp(%x: f32) -> f32 {
  %0 = math.exp %x : f32
  return %0 : f32
}
func.func @exp_by_library(%x: f32) -> f32 {
  %0 = call @expf(%x) : (f32) -> f32
  return %0 : f32
}

// The effects of a parallel loop have no order, and those of a sequential one have.
// judge: @print_in_parallel @print_in_order -> agrees
// judge: @print_in_order @print_in_parallel -> wrong-value
func.func @print_in_parallel() {
  scf.forall (%i) in (3) {
    vector.print %i : index punctuation <no_punctuation>
  }
  return
}
func.func @print_in_order() {
  affine.for %i = 0 to 3 {
    vector.print %i : index punctuation <no_punctuation>
  }
  return
}

// A failed assertion is observable, unless the contract says otherwise.
// judge: @checked @unchecked -> wrong-value
// judge: @checked @unchecked assumes-assertions-hold -> agrees
// judge: @unchecked @checked -> introduces-ub
func.func @checked(%holds: i1, %x: i8) -> i8 {
  cf.assert %holds, "it holds"
  return %x : i8
}
func.func @unchecked(%holds: i1, %x: i8) -> i8 {
  return %x : i8
}

// A mutable global is an output. A public one may start with any contents.
// judge: @store_own @store_nothing -> wrong-value
// judge: @store_nothing @store_own -> wrong-value
// judge: @load_shared @seven -> wrong-value
// judge: @load_own @seven -> agrees
func.func @store_own(%x: i32) {
  %m = memref.get_global @own : memref<i32>
  memref.store %x, %m[] : memref<i32>
  return
}
func.func @store_nothing(%x: i32) {
  return
}
func.func @load_shared() -> i32 {
  %m = memref.get_global @shared : memref<i32>
  %0 = memref.load %m[] : memref<i32>
  return %0 : i32
}
func.func @load_own() -> i32 {
  %m = memref.get_global @own : memref<i32>
  %0 = memref.load %m[] : memref<i32>
  return %0 : i32
}
func.func @seven() -> i32 {
  %0 = arith.constant 7 : i32
  return %0 : i32
}
