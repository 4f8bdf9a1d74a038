func.func @f(%arg0: tensor<ui8>) -> tensor<ui8> {
  %0 = tosa.clamp %arg0 {max_val = 0 : ui8, min_val = 0 : ui8} : (tensor<ui8>) -> tensor<ui8>
  return %0 : tensor<ui8>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-convert-integer-type-to-signless))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
