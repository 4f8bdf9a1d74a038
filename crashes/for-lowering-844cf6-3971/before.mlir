func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: index, %arg3: index) {
  %c2 = arith.constant 2 : index
  scf.for %arg4 = %arg3 to %c2 step %c2 {
  }
  scf.index_switch %arg2 
  case 0 {
    scf.yield
  }
  default {
    memref.store %arg1, %arg0[] : memref<i32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
