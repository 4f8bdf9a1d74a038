#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: memref<1x?x?xi32, strided<[?, ?, ?], offset: ?>>, %arg1: memref<1x1x1xi32, strided<[?, ?, ?], offset: ?>>) {
  linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg1 : memref<1x1x1xi32, strided<[?, ?, ?], offset: ?>>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  }
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, 0, %c0] [1, %c0, 1] [1, 1, 1] : memref<1x?x?xi32, strided<[?, ?, ?], offset: ?>> to memref<1x?xi32, strided<[?, ?], offset: ?>>
  %c1 = arith.constant 1 : index
  %dim = memref.dim %subview, %c1 : memref<1x?xi32, strided<[?, ?], offset: ?>>
  %subview_0 = memref.subview %arg0[0, 0, %c0] [1, %dim, 1] [1, 1, 1] : memref<1x?x?xi32, strided<[?, ?, ?], offset: ?>> to memref<1x?xi32, strided<[?, ?], offset: ?>>
  memref.copy %subview, %subview_0 : memref<1x?xi32, strided<[?, ?], offset: ?>> to memref<1x?xi32, strided<[?, ?], offset: ?>>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
