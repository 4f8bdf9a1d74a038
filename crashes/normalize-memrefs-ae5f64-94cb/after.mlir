"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32, strided<[?], offset: ?>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32, strided<[?], offset: ?>>):
    %0 = "memref.cast"(%arg0) : (memref<1xi32, strided<[?], offset: ?>>) -> memref<3xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()