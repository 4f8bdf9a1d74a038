"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi1>, memref<1xi32, strided<[6], offset: 3>>, vector<1xi32>, index) -> vector<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xi1>, %arg1: memref<1xi32, strided<[6], offset: 3>>, %arg2: vector<1xi32>, %arg3: index):
    %0 = "vector.mask"(%arg0) ({
      %1 = "vector.maskedload"(%arg1, %arg3, %arg0, %arg2) : (memref<1xi32, strided<[6], offset: 3>>, index, vector<1xi1>, vector<1xi32>) -> vector<1xi32>
      "vector.yield"(%1) : (vector<1xi32>) -> ()
    }) : (vector<1xi1>) -> vector<1xi32>
    "func.return"(%0) : (vector<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()