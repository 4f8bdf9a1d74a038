func.func @f(%arg0: i32) -> i1 {
  %cst = arith.constant 1.000000e+00 : f32
  %0 = arith.sitofp %arg0 : i32 to f32
  %1 = arith.cmpf true, %0, %cst : f32
  return %1 : i1
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
