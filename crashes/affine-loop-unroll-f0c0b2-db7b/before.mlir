#set = affine_set<(d0, d1) : (1 == 0)>
func.func @f(%arg0: index, %arg1: f32, %arg2: memref<1xf32>) {
  affine.for %arg3 = 0 to %arg0 {
    %0 = affine.if #set(%arg3, %arg0) -> f32 {
      affine.yield %arg1 : f32
    } else {
      %1 = affine.load %arg2[%arg0] : memref<1xf32>
      affine.yield %1 : f32
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
