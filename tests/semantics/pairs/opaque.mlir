// These use ops of `gpu` as registered ops without a meaning, and `some` as a dialect that the subject lacks.

// A pure op may be merged with its twin. A difference that depends on it may rest on a range that we do not know.
// judge: @sum_of_ids @doubled_id -> agrees
// judge: @sum_of_ids @squared_id -> disputed: opaque-ops
// judge: @sum_of_ids @other_id -> inconclusive: the pass changed gpu.thread_id
func.func @sum_of_ids() -> index {
  %a = gpu.thread_id x
  %b = gpu.thread_id x
  %0 = arith.addi %a, %b : index
  return %0 : index
}
func.func @doubled_id() -> index {
  %two = arith.constant 2 : index
  %a = gpu.thread_id x
  %0 = arith.muli %a, %two : index
  return %0 : index
}
func.func @squared_id() -> index {
  %a = gpu.thread_id x
  %0 = arith.muli %a, %a : index
  return %0 : index
}
func.func @other_id() -> index {
  %a = gpu.thread_id y
  %0 = arith.addi %a, %a : index
  return %0 : index
}

// An output that depends on no opaque op is judged as ever, even if the pass changed one too.
// judge: @id_and_sum @other_id_and_product -> wrong-value
func.func @id_and_sum(%x: i32) -> (index, i32) {
  %id = gpu.thread_id x
  %0 = arith.addi %x, %x : i32
  return %id, %0 : index, i32
}
func.func @other_id_and_product(%x: i32) -> (index, i32) {
  %id = gpu.thread_id y
  %0 = arith.muli %x, %x : i32
  return %id, %0 : index, i32
}

// No pass can know anything about an unregistered op, about its region, or about a type that it gives.
// judge: @unregistered @unregistered_commuted -> agrees
// judge: @unregistered @unregistered_wrong_region -> wrong-value
// judge: @unregistered @unregistered_reordered -> wrong-value
func.func @unregistered(%t: !some.token, %x: i32) -> !some.token {
  "some.first"() : () -> ()
  %0 = "some.map"(%t) ({
  ^bb0(%element: i32):
    %1 = arith.addi %element, %x : i32
    "some.give"(%1) : (i32) -> ()
  }) : (!some.token) -> !some.token
  return %0 : !some.token
}
func.func @unregistered_commuted(%t: !some.token, %x: i32) -> !some.token {
  "some.first"() : () -> ()
  %0 = "some.map"(%t) ({
  ^bb0(%element: i32):
    %1 = arith.addi %x, %element : i32
    "some.give"(%1) : (i32) -> ()
  }) : (!some.token) -> !some.token
  return %0 : !some.token
}
func.func @unregistered_wrong_region(%t: !some.token, %x: i32) -> !some.token {
  "some.first"() : () -> ()
  %0 = "some.map"(%t) ({
  ^bb0(%element: i32):
    %1 = arith.subi %element, %x : i32
    "some.give"(%1) : (i32) -> ()
  }) : (!some.token) -> !some.token
  return %0 : !some.token
}
func.func @unregistered_reordered(%t: !some.token, %x: i32) -> !some.token {
  %0 = "some.map"(%t) ({
  ^bb0(%element: i32):
    %1 = arith.addi %element, %x : i32
    "some.give"(%1) : (i32) -> ()
  }) : (!some.token) -> !some.token
  "some.first"() : () -> ()
  return %0 : !some.token
}

// What the program leaves in a buffer that unknown code gave it is observable.
// judge: @store_sum @store_product -> wrong-value
func.func @store_sum(%x: i32) {
  %m = "some.buffer"() : () -> memref<i32>
  %0 = arith.addi %x, %x : i32
  memref.store %0, %m[] : memref<i32>
  return
}
func.func @store_product(%x: i32) {
  %m = "some.buffer"() : () -> memref<i32>
  %0 = arith.muli %x, %x : i32
  memref.store %0, %m[] : memref<i32>
  return
}

// To agree means nothing if no input ran what changed.
// judge: @rare_sum @rare_product -> inconclusive: no input ran the changed code, with arbitrary results for gpu.thread_id
func.func @rare_sum(%x: i32) -> i32 {
  %id = gpu.thread_id x
  %rare = arith.constant 123456789 : index
  %is_rare = arith.cmpi eq, %id, %rare : index
  %0 = scf.if %is_rare -> i32 {
    %1 = arith.addi %x, %x : i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  return %0 : i32
}
func.func @rare_product(%x: i32) -> i32 {
  %id = gpu.thread_id x
  %rare = arith.constant 123456789 : index
  %is_rare = arith.cmpi eq, %id, %rare : index
  %0 = scf.if %is_rare -> i32 {
    %1 = arith.muli %x, %x : i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  return %0 : i32
}

// A built-in op on a type that we do not know is opaque, but such elements can be moved about.
// judge: @first_f128 @second_f128 -> wrong-value
func.func @first_f128(%t: tensor<2xf128>) -> tensor<1xf128> {
  %0 = tensor.extract_slice %t[0] [1] [1] : tensor<2xf128> to tensor<1xf128>
  return %0 : tensor<1xf128>
}
func.func @second_f128(%t: tensor<2xf128>) -> tensor<1xf128> {
  %0 = tensor.extract_slice %t[1] [1] [1] : tensor<2xf128> to tensor<1xf128>
  return %0 : tensor<1xf128>
}

// The last op of a region may be no terminator, and hold code of its own.
// judge: @nested_sum @nested_difference -> wrong-value
func.func @nested_sum(%x: i32, %m: memref<i32>) {
  "some.outer"() ({
    "some.inner"() ({
      %0 = arith.addi %x, %x : i32
      memref.store %0, %m[] : memref<i32>
    }) : () -> ()
  }) : () -> ()
  "some.done"() : () -> ()
}
func.func @nested_difference(%x: i32, %m: memref<i32>) {
  "some.outer"() ({
    "some.inner"() ({
      %0 = arith.subi %x, %x : i32
      memref.store %0, %m[] : memref<i32>
    }) : () -> ()
  }) : () -> ()
  "some.done"() : () -> ()
}

// Two allocations are two values.
// judge: @first_allocation @second_allocation -> disputed: opaque-ops
func.func @first_allocation() -> memref<4xi8> {
  %a = gpu.alloc () : memref<4xi8>
  %b = gpu.alloc () : memref<4xi8>
  return %a : memref<4xi8>
}
func.func @second_allocation() -> memref<4xi8> {
  %a = gpu.alloc () : memref<4xi8>
  %b = gpu.alloc () : memref<4xi8>
  return %b : memref<4xi8>
}

// The cast of a NaN is poison, but whether there is a NaN depends on the new op.
// judge: @cast_of_constant @cast_of_unknown -> inconclusive: the pass changed emitc.constant
func.func @cast_of_constant() -> tensor<8xi32> {
  %0 = arith.constant dense<2.0> : tensor<8xf32>
  %1 = tosa.cast %0 : (tensor<8xf32>) -> tensor<8xi32>
  return %1 : tensor<8xi32>
}
func.func @cast_of_unknown() -> tensor<8xi32> {
  %0 = "emitc.constant"() <{value = dense<2.0> : tensor<8xf32>}> : () -> tensor<8xf32>
  %1 = tosa.cast %0 : (tensor<8xf32>) -> tensor<8xi32>
  return %1 : tensor<8xi32>
}

// An address from an op without a meaning may point anywhere, and whatever is poison because of it proves nothing.
// judge: @plain_element @element_at_unknown_address -> inconclusive: the pass changed func.call, llvm.inline_asm
// judge: @plain_element @element_past_unknown_address -> inconclusive: the pass changed func.call, llvm.inline_asm
func.func @plain_element() -> tensor<1xi32> {
  %0 = arith.constant dense<7> : tensor<1xi32>
  return %0 : tensor<1xi32>
}
func.func @element_at_unknown_address() -> tensor<1xi32> {
  %p = llvm.inline_asm "lea table, $0", "=r" : () -> !llvm.ptr
  %0 = func.call @tensor_at(%p) : (!llvm.ptr) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
func.func @element_past_unknown_address() -> tensor<1xi32> {
  %p = llvm.inline_asm "lea table, $0", "=r" : () -> !llvm.ptr
  %next = llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %0 = func.call @tensor_at(%next) : (!llvm.ptr) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
!descriptor = !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
func.func @tensor_at(%p: !llvm.ptr) -> tensor<1xi32> {
  %one = llvm.mlir.constant(1 : i64) : i64
  %0 = llvm.mlir.zero : !descriptor
  %1 = llvm.insertvalue %p, %0[1] : !descriptor
  %2 = llvm.insertvalue %one, %1[3, 0] : !descriptor
  %3 = llvm.insertvalue %one, %2[4, 0] : !descriptor
  %buffer = builtin.unrealized_conversion_cast %3 : !descriptor to memref<1xi32>
  %tensor = bufferization.to_tensor %buffer : memref<1xi32> to tensor<1xi32>
  %sum = arith.addi %tensor, %tensor : tensor<1xi32>
  return %sum : tensor<1xi32>
}

// Poison keeps its dependence through an op that only hands it on.
// judge: @small_index @index_of_unknown -> inconclusive: the pass changed emitc.constant
func.func @small_index() -> index {
  %0 = arith.constant 2 : index
  return %0 : index
}
func.func @index_of_unknown() -> index {
  %0 = "emitc.constant"() <{value = 2.0 : f32}> : () -> f32
  %1 = arith.fptosi %0 : f32 to i64
  %2 = builtin.unrealized_conversion_cast %1 : i64 to index
  return %2 : index
}
