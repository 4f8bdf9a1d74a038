func.func @f(%arg0: index, %arg1: memref<1xf32>) {
  %c1 = arith.constant 1 : index
  scf.for %arg2 = %arg0 to %c1 step %c1 {
    %0 = arith.muli %arg2, %arg0 : index
    %1 = memref.load %arg1[%0] : memref<1xf32>
    memref.store %1, %arg1[%c1] : memref<1xf32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
