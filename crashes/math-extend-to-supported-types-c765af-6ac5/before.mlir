func.func @f(%arg0: f16) -> i1 {
  %0 = math.isnormal %arg0 : f16
  return %0 : i1
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-extend-to-supported-types)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
