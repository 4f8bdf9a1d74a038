func.func @f(%arg0: memref<7xi32>) {
  affine.for %arg1 = 0 to 6 {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.vector_load %arg0[%arg1] : memref<7xi32>, vector<1xi32>
      %1 = vector.extract %0[] : i32 from vector<1xi32>
      %2 = arith.addi %1, %1 : i32
      %3 = vector.broadcast %2 : i32 to vector<1xi32>
      affine.vector_store %3, %arg0[%arg2] : memref<7xi32>, vector<1xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
