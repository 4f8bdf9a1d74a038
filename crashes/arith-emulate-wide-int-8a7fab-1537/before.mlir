func.func @f(%arg0: vector<i64>) -> vector<i32> {
  %0 = arith.trunci %arg0 : vector<i64> to vector<i32>
  return %0 : vector<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
