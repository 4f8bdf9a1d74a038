func.func @f() -> vector<i1> {
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %c1 : vector<i1>
  return %0 : vector<i1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-eliminate-vector-masks))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
