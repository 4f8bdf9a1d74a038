llvm.func @f(%arg0: vector<1xi32>) -> vector<1xi32> {
  %0 = builtin.unrealized_conversion_cast %arg0 : vector<1xi32> to vector<i32>
  %sum, %overflow = arith.addui_extended %0, %0 : vector<i32>, vector<i1>
  %1 = builtin.unrealized_conversion_cast %sum : vector<i32> to vector<1xi32>
  llvm.return %1 : vector<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
