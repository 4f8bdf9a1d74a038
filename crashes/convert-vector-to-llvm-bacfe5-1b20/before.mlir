func.func @f(%arg0: i32, %arg1: vector<[1]xi32>) -> vector<[1]xi32> {
  %0 = vector.outerproduct %arg1, %arg0 : vector<[1]xi32>, i32
  return %0 : vector<[1]xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
