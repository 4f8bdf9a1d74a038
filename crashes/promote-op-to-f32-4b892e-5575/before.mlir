func.func @f(%arg0: memref<f16>) -> f16 {
  %0 = memref.generic_atomic_rmw %arg0[] : memref<f16> {
  ^bb0(%arg1: f16):
    %1 = math.sqrt %arg1 : f16
    memref.atomic_yield %1 : f16
  }
  return %0 : f16
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-libm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
