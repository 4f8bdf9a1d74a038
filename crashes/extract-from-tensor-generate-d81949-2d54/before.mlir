func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: index) -> i32 {
  %generated = tensor.generate  {
  ^bb0(%arg3: index):
    %0 = memref.load %arg0[%arg3] : memref<1xi32>
    tensor.yield %0 : i32
  } : tensor<1xi32>
  memref.store %arg1, %arg0[%arg2] : memref<1xi32>
  %extracted = tensor.extract %generated[%arg2] : tensor<1xi32>
  return %extracted : i32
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
