func.func @f(%arg0: memref<1x1xf16>, %arg1: memref<1x1xf32>) {
  linalg.matmul {root} ins(%arg1, %arg0 : memref<1x1xf32>, memref<1x1xf16>) outs(%arg1 : memref<1x1xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [1, 1, 1] {create_named_contraction} : !transform.any_op
    transform.yield 
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
