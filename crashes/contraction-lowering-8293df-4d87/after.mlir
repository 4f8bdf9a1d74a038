"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1x1xi1>, vector<1x1xi32>) -> vector<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1x1xi1>, %arg1: vector<1x1xi32>):
    %0 = "vector.mask"(%arg0) ({
      %1 = "xegpu.dpas"(%arg1, %arg1, %arg1) : (vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>) -> vector<1x1xi32>
      "vector.yield"(%1) : (vector<1x1xi32>) -> ()
    }) : (vector<1x1x1xi1>) -> vector<1x1xi32>
    "func.return"(%0) : (vector<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()