"func.func"() <{sym_name = "f", function_type = (tensor<?xf32>) -> tensor<1xf32>}> ({
^bb0(%0: tensor<?xf32>):
  %1 = "arith.constant"() <{value = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "arith.maximumf"(%1, %0) : (tensor<1xf32>, tensor<?xf32>) -> tensor<1xf32>
  "func.return"(%2) : (tensor<1xf32>) -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
