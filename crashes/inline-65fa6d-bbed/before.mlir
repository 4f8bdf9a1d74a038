func.func @f(%arg0: index, %arg1: memref<1xf32>) {
  %0 = affine.vector_load %arg1[%arg0] : memref<1xf32>, vector<1xf32>
  return
}
func.func @g(%arg0: memref<1xf32>) {
  affine.for %arg1 = 0 to 1 {
    %0 = arith.addi %arg1, %arg1 : index
    func.call @f(%0, %arg0) : (index, memref<1xf32>) -> ()
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline{default-pipeline=''})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
