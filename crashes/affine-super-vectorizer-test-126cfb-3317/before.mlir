#map = affine_map<()[s0] -> (0)>
func.func @f() {
  affine.for %arg0 = 0 to 0 {
    %c1 = arith.constant 1 : index
    affine.for %arg1 = 0 to #map()[%c1] {
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorizer-test{vectorize-affine-loop-nest=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
