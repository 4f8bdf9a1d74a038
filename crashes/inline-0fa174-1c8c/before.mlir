func.func @f(%arg0: tensor<2xi32>, %arg1: i1, %arg2: i32, %arg3: i32) -> (tensor<2xi32>, i32) {
  %cst = arith.constant dense<[-3, 2]> : tensor<2xi32>
  %0 = llvm.mlir.constant(-2147483648 : i32) : i32
  %1 = llvm.mlir.constant(-5 : i32) : i32
  llvm.br ^bb1
^bb1:  // pred: ^bb0
  %2:2 = call @helper1(%1, %arg0, %1, %arg1, %0, %0) : (i32, tensor<2xi32>, i32, i1, i32, i32) -> (i32, i32)
  %3 = llvm.add %arg2, %2#1 : i32
  return %cst, %3 : tensor<2xi32>, i32
}
func.func private @helper0(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32, %arg3: i1, %arg4: i32) -> (i32, i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  cf.br ^bb1(%arg1, %0 : tensor<2xi32>, i32)
^bb1(%1: tensor<2xi32>, %2: i32):  // pred: ^bb0
  %3 = llvm.mlir.constant(3 : i32) : i32
  %4 = llvm.add %2, %3 : i32
  %5 = llvm.mlir.constant(127 : i32) : i32
  %6 = llvm.mlir.constant(127 : i32) : i32
  %7 = llvm.add %6, %5 : i32
  %cst = arith.constant dense<-40> : tensor<2xi32>
  cf.cond_br %arg3, ^bb3, ^bb2(%arg2, %cst : i32, tensor<2xi32>)
^bb2(%8: i32, %9: tensor<2xi32>):  // pred: ^bb1
  llvm.br ^bb3
^bb3:  // 2 preds: ^bb1, ^bb2
  %10 = llvm.mlir.constant(4 : i32) : i32
  %11 = llvm.sub %10, %arg4 : i32
  %12 = llvm.mlir.poison : !llvm.struct<(i32, i32)>
  %13 = llvm.insertvalue %11, %12[0] : !llvm.struct<(i32, i32)> 
  %14 = llvm.insertvalue %4, %13[1] : !llvm.struct<(i32, i32)> 
  llvm.return %14 : !llvm.struct<(i32, i32)>
}
func.func private @helper1(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32, %arg3: i1, %arg4: i32, %arg5: i32) -> (i32, i32) {
  %0 = llvm.mlir.poison : !llvm.struct<(i32, i32)>
  %1 = llvm.mlir.constant(7 : i32) : i32
  llvm.br ^bb1(%1 : i32)
^bb1(%2: i32):  // pred: ^bb0
  llvm.cond_br %arg3, ^bb2(%arg2 : i32), ^bb2(%arg2 : i32)
^bb2(%3: i32):  // 2 preds: ^bb1, ^bb1
  %4 = llvm.or %2, %arg4 : i32
  %5 = llvm.insertvalue %3, %0[0] : !llvm.struct<(i32, i32)> 
  %6 = llvm.insertvalue %4, %5[1] : !llvm.struct<(i32, i32)> 
  llvm.return %6 : !llvm.struct<(i32, i32)>
}
func.func @helper2(%arg0: i1, %arg1: tensor<2xi32>, %arg2: i32) {
  llvm.br ^bb1
^bb1:  // pred: ^bb0
  %0 = llvm.mlir.constant(0 : i32) : i32
  %cst = arith.constant dense<[2, 1]> : tensor<2xi32>
  cf.switch %0 : i32, [
    default: ^bb3,
    4294967295: ^bb4,
    0: ^bb2(%0, %arg0, %cst : i32, i1, tensor<2xi32>),
    5: ^bb4
  ]
^bb2(%1: i32, %2: i1, %3: tensor<2xi32>):  // pred: ^bb1
  llvm.br ^bb4
^bb3:  // pred: ^bb1
  %4:2 = call @helper1(%0, %arg1, %0, %arg0, %arg2, %arg2) : (i32, tensor<2xi32>, i32, i1, i32, i32) -> (i32, i32)
  %5 = llvm.mlir.constant(false) : i1
  llvm.cond_br %5, ^bb4, ^bb4
^bb4:  // 5 preds: ^bb1, ^bb1, ^bb2, ^bb3, ^bb3
  llvm.return
}
func.func private @helper3(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32) {
  %0 = llvm.mlir.constant(1 : index) : i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to index
  %extracted = tensor.extract %arg1[%1] : tensor<2xi32>
  %2 = llvm.mlir.constant(false) : i1
  %3 = llvm.mlir.constant(-1 : i32) : i32
  %4 = llvm.mlir.constant(0 : i32) : i32
  llvm.cond_br %2, ^bb1(%2, %3, %4 : i1, i32, i32), ^bb1(%2, %4, %4 : i1, i32, i32)
^bb1(%5: i1, %6: i32, %7: i32):  // 2 preds: ^bb0, ^bb0
  llvm.return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
