func.func @f(%arg0: i32, %arg1: i32) -> i32 {
  %0:2 = scf.while (%arg2 = %arg0) : (i32) -> (i32, i32) {
    %1 = arith.cmpi ne, %arg2, %arg1 : i32
    %2 = scf.if %1 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg2 : i32
    }
    scf.condition(%1) %2, %2 : i32, i32
  } do {
  ^bb0(%arg2: i32, %arg3: i32):
    vector.print %arg3 : i32
    scf.yield %arg1 : i32
  }
  return %0#0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
