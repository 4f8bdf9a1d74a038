"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xi32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "builtin.unrealized_conversion_cast"(%arg0) : (tensor<?xi32>) -> vector<-9223372036854775808xi32>
    %2 = "scf.for"(%0, %0, %0, %1) ({
    ^bb0(%arg1: index, %arg2: vector<-9223372036854775808xi32>):
      "scf.yield"(%arg2) : (vector<-9223372036854775808xi32>) -> ()
    }) : (index, index, index, vector<-9223372036854775808xi32>) -> vector<-9223372036854775808xi32>
    %3 = "builtin.unrealized_conversion_cast"(%2) : (vector<-9223372036854775808xi32>) -> tensor<?xi32>
    "func.return"(%3) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()