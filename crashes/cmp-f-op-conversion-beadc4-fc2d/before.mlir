func.func @f(%arg0: f8E5M2FNUZ) -> i1 {
  %0 = arith.cmpf oeq, %arg0, %arg0 : f8E5M2FNUZ
  return %0 : i1
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
