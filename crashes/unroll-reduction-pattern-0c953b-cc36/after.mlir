"builtin.module"() ({
  "func.func"() <{function_type = (vector<3xi1>, vector<3xi1>, vector<3xi32>, vector<3xi32>) -> i32, sym_name = "f"}> ({
  ^bb0(%arg0: vector<3xi1>, %arg1: vector<3xi1>, %arg2: vector<3xi32>, %arg3: vector<3xi32>):
    %0 = "arith.constant"() <{value = dense<false> : vector<6xi1>}> : () -> vector<6xi1>
    %1 = "vector.insert_strided_slice"(%arg0, %0) <{offsets = [0], strides = [1]}> : (vector<3xi1>, vector<6xi1>) -> vector<6xi1>
    %2 = "vector.insert_strided_slice"(%arg1, %1) <{offsets = [3], strides = [1]}> : (vector<3xi1>, vector<6xi1>) -> vector<6xi1>
    %3 = "vector.mask"(%2) ({
      %4 = "vector.reduction"(%arg2) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<3xi32>) -> i32
      %5 = "vector.reduction"(%arg3) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<3xi32>) -> i32
      %6 = "arith.addi"(%4, %5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "vector.yield"(%6) : (i32) -> ()
    }) : (vector<6xi1>) -> i32
    "func.return"(%3) : (i32) -> ()
  }) : () -> ()
}) : () -> ()