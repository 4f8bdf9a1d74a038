func.func @f(%arg0: i16, %arg1: i8) {
  %0 = tosa.apply_scale %arg0, %arg0, %arg1 {rounding_mode = SINGLE_ROUND} : (i16, i16, i8) -> i16
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-arith{include-apply-rescale use-32-bit})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
