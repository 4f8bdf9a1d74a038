"builtin.module"() ({
  "func.func"() <{function_type = (i1, tensor<?xf32>) -> tensor<?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: tensor<?xf32>):
    %0 = "builtin.unrealized_conversion_cast"(%arg1) : (tensor<?xf32>) -> vector<-9223372036854775808xf32>
    %1 = "scf.if"(%arg0) ({
      "scf.yield"(%0) : (vector<-9223372036854775808xf32>) -> ()
    }, {
      "scf.yield"(%0) : (vector<-9223372036854775808xf32>) -> ()
    }) : (i1) -> vector<-9223372036854775808xf32>
    %2 = "builtin.unrealized_conversion_cast"(%1) : (vector<-9223372036854775808xf32>) -> tensor<?xf32>
    "func.return"(%2) : (tensor<?xf32>) -> ()
  }) : () -> ()
}) : () -> ()