"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, tensor<?xi32>, tensor<i1>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>, %arg1: tensor<?xi32>, %arg2: tensor<i1>):
    %0 = "tensor.extract"(%arg2) : (tensor<i1>) -> i1
    %1 = "scf.if"(%0) ({
      "scf.yield"(%arg1) : (tensor<?xi32>) -> ()
    }, {
      "scf.yield"(%arg0) : (tensor<1xi32>) -> ()
    }) : (i1) -> tensor<1xi32>
    "func.return"(%1) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()