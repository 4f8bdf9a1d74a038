"builtin.module"() ({
  "func.func"() <{function_type = (memref<i8, strided<[1], offset: 1>>) -> i4, sym_name = "f"}> ({
  ^bb0(%arg0: memref<i8, strided<[1], offset: 1>>):
    %0 = "memref.load"(%arg0) <{nontemporal = false}> : (memref<i8, strided<[1], offset: 1>>) -> i8
    %1 = "arith.trunci"(%0) <{overflowFlags = #arith.overflow<none>}> : (i8) -> i4
    "func.return"(%1) : (i4) -> ()
  }) : () -> ()
}) : () -> ()