func.func @f(%arg0: index, %arg1: i32) {
  %0 = scf.index_switch %arg0 -> i32 
  case 1 {
    %alloc = memref.alloc() : memref<i32>
    scf.yield %arg1 : i32
  }
  default {
    scf.yield %arg1 : i32
  }
  cf.br ^bb1(%0 : i32)
^bb1(%1: i32):  // pred: ^bb0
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
