func.func @f(%arg0: index, %arg1: i32) -> index {
  %0 = scf.execute_region -> i32 {
    scf.yield %arg1 : i32
  }
  %1 = scf.index_switch %arg0 -> index 
  case 0 {
    %2 = arith.ceildivui %0, %arg1 : i32
    scf.yield %arg0 : index
  }
  default {
    scf.yield %arg0 : index
  }
  return %1 : index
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
