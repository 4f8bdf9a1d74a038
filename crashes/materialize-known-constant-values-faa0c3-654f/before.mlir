func.func @f(%arg0: index, %arg1: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = scf.parallel (%arg2) = (%c1) to (%c2) step (%c1) init (%arg1) -> i32 {
    scf.reduce(%arg1 : i32) {
    ^bb0(%arg3: i32, %arg4: i32):
      scf.reduce.return %arg3 : i32
    }
  }
  %1 = scf.index_switch %arg0 -> i32 
  case 0 {
    scf.yield %c0_i32 : i32
  }
  default {
    scf.yield %0 : i32
  }
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
