func.func @f(%arg0: vector<i32>) -> (vector<i32>, vector<i32>) {
  return %arg0, %arg0 : vector<i32>, vector<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-convert-func-op)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
