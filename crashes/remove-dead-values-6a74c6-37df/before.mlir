func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: index, %arg3: i1) {
  %c0 = arith.constant 0 : index
  scf.while : () -> () {
    scf.if %arg3 {
      %0 = scf.for %arg4 = %c0 to %c0 step %arg2 iter_args(%arg5 = %arg1) -> (i32) {
        %1 = memref.load %arg0[] : memref<i32>
        scf.yield %1 : i32
      }
    } else {
    }
    scf.condition(%arg3)
  } do {
    memref.store %arg1, %arg0[] : memref<i32>
    scf.yield
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
