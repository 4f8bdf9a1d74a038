"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi1>, memref<i32>, vector<1xi32>) -> vector<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xi1>, %arg1: memref<i32>, %arg2: vector<1xi32>):
    %0 = "vector.mask"(%arg0) ({
      %1 = "vector.maskedload"(%arg1, %arg0, %arg2) : (memref<i32>, vector<1xi1>, vector<1xi32>) -> vector<1xi32>
      "vector.yield"(%1) : (vector<1xi32>) -> ()
    }) : (vector<1xi1>) -> vector<1xi32>
    "func.return"(%0) : (vector<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()