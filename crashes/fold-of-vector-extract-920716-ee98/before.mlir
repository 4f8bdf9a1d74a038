func.func @f() -> i32 {
  %c-1 = arith.constant -1 : index
  %cst = arith.constant dense<[3, 0]> : vector<2xi32>
  %0 = vector.extract %cst[%c-1] : i32 from vector<2xi32>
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
