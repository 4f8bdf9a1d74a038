func.func @f(%arg0: index) -> i1 {
  %idx0 = index.constant 0
  %0 = index.sub %idx0, %arg0
  %1 = index.cmp sgt(%0, %idx0)
  return %1 : i1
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
