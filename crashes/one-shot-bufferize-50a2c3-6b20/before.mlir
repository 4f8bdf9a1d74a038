func.func @f(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %mapped = linalg.map outs(%arg0 : tensor<2xf32>)
    (%init: f32) {
      %0 = arith.fptosi %init : f32 to i32
      %1 = arith.cmpi eq, %0, %0 : i32
      %2 = arith.select %1, %init, %init : f32
      linalg.yield %2 : f32
    }
  return %mapped : tensor<2xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
