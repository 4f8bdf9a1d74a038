func.func @f(%arg0: i32, %arg1: i1, %arg2: memref<i32>) {
  scf.while : () -> () {
    memref.store %arg0, %arg2[] : memref<i32>
    scf.condition(%arg1)
  } do {
    util.scf.unreachable
    scf.yield
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-util-apply-patterns)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
