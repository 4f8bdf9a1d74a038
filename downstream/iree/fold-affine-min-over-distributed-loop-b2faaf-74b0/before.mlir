#map = affine_map<()[s0, s1] -> (s0 * s1)>
#map1 = affine_map<() -> (1)>
#map2 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: index, %arg1: memref<index>) {
  %c1 = arith.constant 1 : index
  %0 = affine.apply #map()[%arg0, %c1]
  %1 = affine.apply #map1()
  scf.for %arg2 = %0 to %c1 step %1 {
    %2 = affine.min #map2(%arg2)
    memref.store %2, %arg1[] : memref<index>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-fold-affinemin-in-distributed-loops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
