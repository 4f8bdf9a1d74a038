func.func @f(%arg0: index, %arg1: i32, %arg2: memref<1xi32>) -> i32 {
  %0 = scf.index_switch %arg0 -> i32 
  case 0 {
    memref.store %arg1, %arg2[%arg0] : memref<1xi32>
    scf.yield %arg1 : i32
  }
  default {
    scf.yield %arg1 : i32
  }
  return %0 : i32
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
