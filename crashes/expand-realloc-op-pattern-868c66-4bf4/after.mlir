"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xi32>) -> memref<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2xi32>):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.cmpi"(%0, %1) <{predicate = 6 : i64}> : (index, index) -> i1
    %3 = "scf.if"(%2) ({
      %5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi32>
      %6 = "memref.subview"(%5) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<1xi32>) -> memref<2xi32, strided<[1]>>
      "memref.copy"(%arg0, %6) : (memref<2xi32>, memref<2xi32, strided<[1]>>) -> ()
      "memref.dealloc"(%arg0) : (memref<2xi32>) -> ()
      "scf.yield"(%5) : (memref<1xi32>) -> ()
    }, {
      %4 = "memref.reinterpret_cast"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (memref<2xi32>) -> memref<1xi32>
      "scf.yield"(%4) : (memref<1xi32>) -> ()
    }) : (i1) -> memref<1xi32>
    "func.return"(%3) : (memref<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()