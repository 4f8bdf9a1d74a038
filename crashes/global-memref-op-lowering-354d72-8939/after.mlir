"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>):
    "cf.br"(%arg0)[^bb2] : (memref<f32>) -> ()
  ^bb1:  // no predecessors
    %0 = "memref.get_global"() <{name = @global0}> : () -> memref<f32>
    "cf.br"(%0)[^bb2] : (memref<f32>) -> ()
  ^bb2(%1: memref<f32>):  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = f32, linkage = #llvm.linkage<external>, sym_name = "global0", value = 0.000000e+00 : f32, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()