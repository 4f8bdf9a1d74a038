func.func @f() {
  %0 = ub.poison : i32
  %1 = math.ctlz %0 : i32
  %2 = arith.addi %1, %1 : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
