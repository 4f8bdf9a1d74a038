func.func @f(%arg0: i32, %arg1: f8E8M0FNU) -> f8E8M0FNU {
  %0 = math.fpowi %arg1, %arg0 : f8E8M0FNU, i32
  return %0 : f8E8M0FNU
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
