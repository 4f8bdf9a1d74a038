func.func @f(%arg0: f32, %arg1: index, %arg2: index, %arg3: index) -> f32 {
  %0 = scf.for %arg4 = %arg3 to %arg2 step %arg1 iter_args(%arg5 = %arg0) -> (f32) {
    %1 = scf.for %arg6 = %arg1 to %arg2 step %arg3 iter_args(%arg7 = %arg5) -> (f32) {
      scf.yield %arg7 : f32
    }
    scf.yield %1 : f32
  } {coalesce}
  return %0 : f32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.for"]} attributes {coalesce} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
    %2 = transform.loop.coalesce %1 : (!transform.op<"scf.for">) -> !transform.op<"scf.for">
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
