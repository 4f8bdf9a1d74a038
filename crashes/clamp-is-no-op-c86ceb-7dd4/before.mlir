func.func @f(%arg0: tensor<*xi8>) -> tensor<i8> {
  %0 = tosa.clamp %arg0 {max_val = 0 : i8, min_val = 0 : i8} : (tensor<*xi8>) -> tensor<i8>
  return %0 : tensor<i8>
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
