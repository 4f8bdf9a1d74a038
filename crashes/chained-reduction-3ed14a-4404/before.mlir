func.func @f(%arg0: vector<i32>, %arg1: i32) -> i32 {
  %0 = vector.reduction <mul>, %arg0, %arg1 : vector<i32> into i32
  %1 = vector.reduction <add>, %arg0, %0 : vector<i32> into i32
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
