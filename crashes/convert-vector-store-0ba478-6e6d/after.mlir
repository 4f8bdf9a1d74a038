"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi4>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xi4>):
    %0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi8>
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "vector.bitcast"(%arg0) : (vector<1xi4>) -> vector<0xi8>
    %6 = "arith.constant"() <{value = 0 : index}> : () -> index
    "vector.store"(%5, %0, %6) <{nontemporal = false}> : (vector<0xi8>, memref<1xi8>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()