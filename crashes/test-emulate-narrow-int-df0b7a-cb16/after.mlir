"builtin.module"() ({
  "func.func"() <{function_type = (memref<i4, strided<[], offset: 1>>, memref<i8, strided<[1], offset: 1>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i4, strided<[], offset: 1>>, %arg1: memref<i8, strided<[1], offset: 1>>):
    %0 = "memref.load"(%arg1) <{nontemporal = false}> : (memref<i8, strided<[1], offset: 1>>) -> i8
    %1 = "arith.trunci"(%0) <{overflowFlags = #arith.overflow<none>}> : (i8) -> i4
    "memref.store"(%1, %arg0) : (i4, memref<i4, strided<[], offset: 1>>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()