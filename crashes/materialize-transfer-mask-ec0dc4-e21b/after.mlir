"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, vector<1xi32>, index, vector<1xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: index, %arg3: vector<1xi1>):
    %0 = "arith.constant"() <{value = dense<0> : vector<1xi32>}> : () -> vector<1xi32>
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    "vector.mask"(%arg3) ({
      %2 = "arith.subi"(%1, %arg2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %3 = "arith.index_cast"(%2) : (index) -> i32
      %4 = "llvm.mlir.poison"() : () -> vector<1xi32>
      %5 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
      %6 = "llvm.insertelement"(%4, %3, %5) : (vector<1xi32>, i32, i32) -> vector<1xi32>
      %7 = "arith.cmpi"(%6, %0) <{predicate = 4 : i64}> : (vector<1xi32>, vector<1xi32>) -> vector<1xi1>
      "vector.transfer_write"(%arg1, %arg0, %arg2, %7) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xi32>, memref<1xi32>, index, vector<1xi1>) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<1xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()