func.func @f(%arg0: i1, %arg1: memref<i32>, %arg2: i32) {
  %0 = scf.if %arg0 -> (memref<i32>) {
    %alloca = memref.alloca() : memref<i32>
    scf.yield %alloca : memref<i32>
  } else {
    scf.yield %arg1 : memref<i32>
  }
  memref.store %arg2, %0[] : memref<i32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-scf-if-utils)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
