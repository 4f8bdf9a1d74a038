func.func @f(%arg0: f4E2M1FN) -> f64 {
  %0 = arith.extf %arg0 : f4E2M1FN to f64
  return %0 : f64
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand{include-f4e2m1=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
