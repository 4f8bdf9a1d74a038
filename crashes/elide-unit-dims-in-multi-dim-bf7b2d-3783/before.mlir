func.func @f(%arg0: i32, %arg1: vector<[1]xi32>) -> i32 {
  %0 = vector.multi_reduction <maxui>, %arg1, %arg0 [0] : vector<[1]xi32> to i32
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
