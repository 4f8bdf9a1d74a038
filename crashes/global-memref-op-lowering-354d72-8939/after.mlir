"builtin.module"() ({
  "func.func"() <{function_type = (f32, i1, memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i1, %arg2: memref<f32>):
    "cf.cond_br"(%arg1, %arg0, %arg2, %arg0, %arg2)[^bb4, ^bb4] <{operandSegmentSizes = array<i32: 1, 2, 2>}> : (i1, f32, memref<f32>, f32, memref<f32>) -> ()
  ^bb1(%0: i1, %1: f32, %2: f32):  // no predecessors
    "cf.br"()[^bb2] : () -> ()
  ^bb2:  // pred: ^bb1
    "cf.br"()[^bb3] : () -> ()
  ^bb3:  // pred: ^bb2
    %3 = "memref.get_global"() <{name = @global0}> : () -> memref<f32>
    "cf.cond_br"(%0, %1, %arg2, %1, %3)[^bb4, ^bb4] <{operandSegmentSizes = array<i32: 1, 2, 2>}> : (i1, f32, memref<f32>, f32, memref<f32>) -> ()
  ^bb4(%4: f32, %5: memref<f32>):  // 4 preds: ^bb0, ^bb0, ^bb3, ^bb3
    "func.return"() : () -> ()
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = f32, linkage = #llvm.linkage<external>, sym_name = "global0", value = 0.000000e+00 : f32, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()