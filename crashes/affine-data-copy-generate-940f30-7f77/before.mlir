func.func @f(%arg0: memref<8x8xi32>, %arg1: i32) -> i32 {
  affine.store %arg1, %arg0[0, 0] : memref<8x8xi32>
  %0 = memref.get_global @global0 : memref<8x8xi32>
  %1 = affine.load %0[0, 0] : memref<8x8xi32>
  return %1 : i32
}
memref.global "private" @global0 : memref<8x8xi32> = dense<0>

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
