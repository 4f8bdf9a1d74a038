"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> f32, sym_name = "sqrtf", sym_visibility = "private"}> ({
  }) {llvm.readnone} : () -> ()
  "func.func"() <{function_type = (memref<f16>) -> f16, sym_name = "f"}> ({
  ^bb0(%arg0: memref<f16>):
    %0 = "memref.generic_atomic_rmw"(%arg0) ({
    ^bb0(%arg1: f16):
      %1 = "arith.extf"(%arg1) : (f16) -> f32
      %2 = "func.call"(%1) <{callee = @sqrtf}> : (f32) -> f32
      %3 = "arith.truncf"(%2) : (f32) -> f16
      "memref.atomic_yield"(%3) : (f16) -> ()
    }) : (memref<f16>) -> f16
    "func.return"(%0) : (f16) -> ()
  }) : () -> ()
}) : () -> ()