"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, ptr, i64, f32)>, linkage = #llvm.linkage<external>, sym_name = "f", visibility_ = 0 : i64}> ({
  ^bb0(%arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i64, %arg5: f32):
    %4 = "llvm.mlir.poison"() : () -> !llvm.struct<(ptr, ptr, i64)>
    %5 = "llvm.insertvalue"(%4, %arg2) <{position = array<i64: 0>}> : (!llvm.struct<(ptr, ptr, i64)>, !llvm.ptr) -> !llvm.struct<(ptr, ptr, i64)>
    %6 = "llvm.insertvalue"(%5, %arg3) <{position = array<i64: 1>}> : (!llvm.struct<(ptr, ptr, i64)>, !llvm.ptr) -> !llvm.struct<(ptr, ptr, i64)>
    %7 = "llvm.insertvalue"(%6, %arg4) <{position = array<i64: 2>}> : (!llvm.struct<(ptr, ptr, i64)>, i64) -> !llvm.struct<(ptr, ptr, i64)>
    %8 = "builtin.unrealized_conversion_cast"(%7) : (!llvm.struct<(ptr, ptr, i64)>) -> memref<f32>
    "memref.store"(%arg5, %8) : (f32, memref<f32>) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32, i1)>, linkage = #llvm.linkage<external>, sym_name = "helper1", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: f32, %arg1: i1):
    "cf.cond_br"(%arg1, %arg0, %arg0, %arg0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 3, 0>}> : (i1, f32, f32, f32) -> ()
  ^bb1(%0: f32, %1: f32, %2: f32):  // pred: ^bb0
    "cf.br"()[^bb4] : () -> ()
  ^bb2:  // pred: ^bb0
    "cf.br"()[^bb4] : () -> ()
  ^bb3(%3: f32):  // no predecessors
    "func.return"(%3) : (f32) -> ()
  ^bb4:  // 2 preds: ^bb1, ^bb2
    "llvm.return"(%arg0) : (f32) -> ()
  }) : () -> ()
}) : () -> ()