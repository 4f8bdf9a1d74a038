func.func @f(%arg0: index, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
  %0 = scf.if %arg1 -> (i32) {
    scf.yield %arg3 : i32
  } else {
    scf.yield %arg2 : i32
  }
  %1 = scf.index_switch %arg0 -> i32 
  case 0 {
    scf.yield %0 : i32
  }
  default {
    scf.yield %arg3 : i32
  }
  return %1 : i32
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
