"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi1>, tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi1>, %arg1: tensor<1xi32>):
    %0:2 = "scf.while"(%arg1, %arg1) ({
    ^bb0(%arg4: tensor<1xi32>, %arg5: tensor<1xi32>):
      %1 = "tensor.extract"(%arg0) : (tensor<1xi1>) -> i1
      "scf.condition"(%1, %arg4, %arg5) : (i1, tensor<1xi32>, tensor<1xi32>) -> ()
    }, {
    ^bb0(%arg2: tensor<1xi32>, %arg3: tensor<1xi32>):
      "scf.yield"(%arg2, %arg3) : (tensor<1xi32>, tensor<1xi32>) -> ()
    }) : (tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
    "func.return"(%0#0) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()