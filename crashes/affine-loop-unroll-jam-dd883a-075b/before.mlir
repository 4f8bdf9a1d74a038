#set = affine_set<(d0) : (d0 - 1 >= 0)>
func.func @f(%arg0: memref<6x2xindex>, %arg1: vector<1xindex>, %arg2: vector<1xindex>) {
  affine.for %arg3 = 0 to 5 {
    affine.for %arg4 = 0 to 2 {
      affine.if #set(%arg3) {
        affine.vector_store %arg1, %arg0[%arg3, %arg4] : memref<6x2xindex>, vector<1xindex>
      } else {
        affine.vector_store %arg2, %arg0[1, 0] : memref<6x2xindex>, vector<1xindex>
      }
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
