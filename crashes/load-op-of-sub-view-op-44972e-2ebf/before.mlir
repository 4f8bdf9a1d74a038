#map = affine_map<() -> ()>
func.func @f(%arg0: memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>, %arg1: index, %arg2: index, %arg3: memref<i32>) {
  %subview = memref.subview %arg0[0, 0, %arg1] [1, 2, 1] [1, 1, 1] : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2xi32, strided<[?, ?], offset: ?>>
  %0 = memref.load %subview[%arg1, %arg2] : memref<1x2xi32, strided<[?, ?], offset: ?>>
  linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg3 : memref<i32>) {
  ^bb0(%out: i32):
    linalg.yield %0 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
