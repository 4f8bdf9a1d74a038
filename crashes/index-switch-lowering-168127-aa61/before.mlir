func.func @f(%arg0: index, %arg1: i32, %arg2: f32) -> f32 {
  %0 = scf.index_switch %arg0 -> f32 
  case 0 {
    %1 = arith.ceildivsi %arg1, %arg1 : i32
    scf.yield %arg2 : f32
  }
  default {
    scf.yield %arg2 : f32
  }
  return %0 : f32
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
