"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>) -> memref<i32>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>):
    %0 = "memref.cast"(%arg0) : (memref<1xi32>) -> memref<i32>
    "func.return"(%0) : (memref<i32>) -> ()
  }) : () -> ()
}) : () -> ()